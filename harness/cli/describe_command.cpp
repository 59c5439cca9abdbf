#include "harness/cli/describe_command.hpp"

#include <fmt/ranges.h>

#include "harness/base/text.hpp"
#include "harness/builtin/problem.hpp"

namespace flipcheck::cli {
namespace {

bool is_positional(const Option& option) { return !option.names.starts_with('-'); }

std::vector<std::string> names_of(const Option& option) {
  return shell_words(replaced(option.names, ",", " "), "");
}

/// A line that starts with a dot or a quote would be a request.
std::string as_roff(std::string_view text) {
  return "\\&" +
         replaced(
             replaced(replaced(replaced(trimmed(text), "\\", "\\e"), "-", "\\-"), "'", "\\(aq"),
             "\n", "\n\\&") +
         '\n';
}

std::string manual_page(const Tool& tool) {
  std::string page = ".TH FLIPCHECK 1 \"\" \"flipcheck " FLIPCHECK_VERSION
                     "\"\n"
                     ".SH NAME\nflipcheck \\- check a fast program against a naive one\n"
                     ".SH SYNOPSIS\n.B flipcheck\n.I COMMAND\n.RI [ OPTIONS ]\n"
                     ".SH DESCRIPTION\n" +
                     as_roff(tool.purpose) + ".PP\n.nf\n" + as_roff(tool.footer) +
                     ".fi\n.SH COMMANDS\n";
  for (const Command& command : tool.commands) {
    page += ".SS " + command.name + '\n' + as_roff(command.purpose + '.');
    for (const Option& option : command.options) {
      const std::string value = option.choices.empty()
                                    ? option.value_name
                                    : fmt::to_string(fmt::join(option.choices, "|"));
      page += ".TP\n.B " + as_roff(replaced(option.names, ",", ", ") + ' ' + value) +
              as_roff(option.help);
    }
    page += ".PP\n.nf\n" + as_roff(command.examples) + ".fi\n";
  }
  return page;
}

/// The words that may stand where a file may, such as the problems' ids.
std::vector<std::string> positional_words(const Command& command) {
  for (const Option& option : command.options) {
    if (is_positional(option) && !option.choices.empty()) return option.choices;
    if (contains(option.names, "PROBLEM")) return problem_ids();
  }
  return {};
}

std::string bash_completion(const Tool& tool) {
  std::vector<std::string> commands;
  std::string cases;
  for (const Command& command : tool.commands) {
    commands.push_back(command.name);
    std::vector<std::string> flags{"--help"};
    for (const Option& option : command.options) {
      for (const std::string& name :
           is_positional(option) ? std::vector<std::string>() : names_of(option)) {
        flags.push_back(name);
        if (option.takes == Option::Takes::nothing) continue;
        cases += fmt::format("    {}:{}:*) words='{}' ;;\n", command.name, name,
                             fmt::join(option.choices, " "));
      }
    }
    cases +=
        fmt::format("    {0}:*:-*) words='{1}' ;;\n    {0}:{0}:*) words='{2}' ;;\n", command.name,
                    fmt::join(flags, " "), fmt::join(positional_words(command), " "));
  }
  return fmt::format(R"(_flipcheck() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} words=''
  case ${{COMP_WORDS[1]}}:${{COMP_WORDS[COMP_CWORD - 1]}}:$word in
{}  esac
  if ((COMP_CWORD == 1)); then words='{} --help --version'; fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _flipcheck flipcheck
)",
                     cases, fmt::join(commands, " "));
}

std::string zsh_completion(const Tool& tool) {
  std::string commands;
  std::string cases;
  for (const Command& command : tool.commands) {
    commands += "  " + shell_quoted(command.name + ':' + command.purpose) + '\n';
    cases +=
        fmt::format("  {}) _arguments '*: :_alternative \"words:word:({})\" files:file:_files'",
                    command.name, fmt::join(positional_words(command), " "));
    for (const Option& option : command.options) {
      std::string value = option.choices.empty()
                              ? ":value:_files"
                              : fmt::format(":value:({})", fmt::join(option.choices, " "));
      if (option.takes == Option::Takes::nothing) value.clear();
      for (const std::string& name :
           is_positional(option) ? std::vector<std::string>() : names_of(option)) {
        cases += " \\\n    " + shell_quoted(fmt::format("{}[{}]{}", name,
                                                        replaced(option.help, "]", "\\]"), value));
      }
    }
    cases += " ;;\n";
  }
  return fmt::format(R"(#compdef flipcheck
local -a commands=(
{})
if ((CURRENT == 2)); then
  _describe command commands
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                     commands, cases);
}

}  // namespace

Command describe_command(Tool (*tool)()) {
  static std::string form;
  return {"describe",
          "Print the manual page, or a shell's completion",
          "flipcheck describe man | man -l -\nflipcheck describe bash > "
          "~/.local/share/bash-completion/completions/flipcheck",
          {text("FORM", form, "What to print").required().one_of({"man", "bash", "zsh"})},
          [tool] {
            const auto write = form == "bash" ? bash_completion : zsh_completion;
            fmt::print("{}", form == "man" ? manual_page(tool()) : write(tool()));
            return kAllWell;
          }};
}

}  // namespace flipcheck::cli
