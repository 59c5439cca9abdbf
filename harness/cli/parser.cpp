#include "harness/cli/parser.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"

namespace flipcheck::cli {
namespace {

CLI::Option* declared(CLI::App& app, const Option& option) {
  if (option.takes == Option::Takes::nothing) {
    const auto raise = [&] { option.store(""); };
    return app.add_flag_callback(option.names, raise, option.help);
  }
  if (option.takes == Option::Takes::one) {
    return app.add_option_function<std::string>(option.names, option.store, option.help);
  }
  // Not into a vector, as CLI11 would then take a file named [a,b] for a list.
  const auto store_all = [&](const CLI::results_t& words) {
    std::for_each(words.begin(), words.end(), option.store);
    return true;
  };
  const bool positional = !option.names.starts_with('-');
  CLI::Option* const added = app.add_option(option.names, store_all, option.help)->take_all();
  return positional ? added->expected(1, CLI::detail::expected_max_vector_size)->allow_extra_args()
                    : added;
}

void declare(CLI::App& parent, const Command& command) {
  CLI::App& app = *parent.add_subcommand(command.name, command.purpose);
  for (const Option& option : command.options) {
    CLI::Option* const added =
        declared(app, option)->type_name(option.value_name)->required(option.is_required);
    if (!option.choices.empty()) added->check(CLI::IsMember(option.choices));
    if (!option.excluded.empty()) added->excludes(app.get_option(option.excluded));
  }
}

const Command* chosen_command(const CLI::App& app, const Tool& tool) {
  for (const Command& command : tool.commands) {
    if (app.got_subcommand(command.name)) return &command;
  }
  return nullptr;
}

/// The footer is added here, as newer versions of CLI11 would run its columns together.
std::string help_of(const CLI::App& app, const Tool& tool) {
  const Command* const command = chosen_command(app, tool);
  const std::string footer =
      command != nullptr ? "Examples:\n" + indented(command->examples) : tool.footer;
  return fmt::format("{}\n\n{}", trimmed(app.help()), trimmed(footer));
}

[[noreturn]] void refuse_words(const Tool& tool, const std::vector<std::string>& words,
                               const std::string& message) {
  for (const Command& command : tool.commands) {
    if (command.on_refusal && words.at(0) == command.name) command.on_refusal(words, message);
  }
  throw Error(message);
}

}  // namespace

ExitCode parse_and_run(const Tool& tool, std::vector<std::string> words) {
  CLI::App app(tool.purpose, "flipcheck");
  app.set_version_flag("--version", "flipcheck " FLIPCHECK_VERSION);
  app.require_subcommand(0, 1);
  for (const Command& command : tool.commands) {
    declare(app, command);
    const auto dashes = std::find(words.begin(), words.end(), "--");
    if (command.after_dashes == nullptr || dashes == words.end() || words[0] != command.name) {
      continue;
    }
    command.after_dashes->assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
  }

  std::vector<std::string> last_first(words.rbegin(), words.rend());  // CLI11 takes them so.
  try {
    app.parse(last_first);
  } catch (const CLI::CallForHelp&) {
    fmt::print("{}\n", help_of(app, tool));
    return kAllWell;
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() == 0) return static_cast<ExitCode>(app.exit(error));
    refuse_words(tool, words, fmt::format("{}\nSee flipcheck --help.", error.what()));
  } catch (const Error& error) {
    refuse_words(tool, words, error.what());
  }
  if (const Command* const command = chosen_command(app, tool)) return command->run();
  warn(help_of(app, tool));
  return kCannotDo;
}

}  // namespace flipcheck::cli
