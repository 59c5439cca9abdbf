#include "harness/check/check.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

#include "harness/base/error.hpp"
#include "harness/base/files.hpp"
#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"

namespace flipcheck::check {
namespace {

/// A function, as declarations are made before main() and in any order of their files.
std::vector<const Declaration*>& registry() {
  static std::vector<const Declaration*> declared;
  return declared;
}

FileError at_its_place(const Declaration& declaration, const Error& error) {
  const Written& written = declaration.written;
  return {written.file, written.line, fmt::format("{}: {}", written.name, error.what())};
}

/// Splits the macro's arguments at those commas that are in no brackets.
std::vector<std::string> arguments_in(std::string_view written) {
  std::vector<std::string> arguments(1);
  int brackets = 0;
  int angles = 0;
  for (const char c : written) {
    if (contains("([{", {&c, 1})) ++brackets;
    if (contains(")]}", {&c, 1})) --brackets;
    if (brackets == 0 && c == '<') ++angles;
    if (brackets == 0 && c == '>' && angles > 0) --angles;
    if (c == ',' && brackets == 0 && angles == 0) {
      arguments.emplace_back();
    } else {
      arguments.back() += c;
    }
  }
  return arguments;
}

std::vector<std::string> function_names(std::string_view written) {
  std::vector<std::string> names = arguments_in(written);
  names.resize(2);
  for (const int side : {0, 1}) {
    std::string& name = names[side] = std::string(trimmed(names[side]));
    if (name.empty() || contains(name, "[")) name = side == 0 ? "fast" : "naive";
  }
  // A failure's culprit is known by its name, so the two must differ.
  if (names[0] == names[1]) names[1] += " (as the naive one)";
  return names;
}

/// The file with the declaration and those beside it that it includes, if they are still there.
std::vector<std::string> sources_of(const fs::path& file) {
  std::vector<std::string> sources;
  const auto add = [&](const fs::path& path) {
    std::error_code absent;
    if (fs::is_regular_file(path, absent)) sources.push_back(read_file(path));
  };
  add(file);
  const std::string own = sources.empty() ? "" : sources[0];
  for (const std::string_view line : lines_of(own)) {
    if (!line.starts_with("#include \"")) continue;
    const std::string_view rest = line.substr(line.find('"') + 1);
    add(file.parent_path() / rest.substr(0, rest.find('"')));
  }
  return sources;
}

}  // namespace

Declaration::Declaration(Written text) : written(std::move(text)) { registry().push_back(this); }

Check::Check(const Declaration& declared)
    : declaration(declared),
      name(declared.written.name),
      domain(declared.written.spec, "its spec", sources_of(declared.written.file)),
      function_names_(function_names(declared.written.functions)) {}

std::string Check::shown(const std::string& input) const {
  std::ostringstream text;
  text << domain.read(input) << '\n';
  return indented(text.str());
}

Checks checks_called(std::string_view name) {
  Checks checks;
  std::vector<std::string_view> names;
  for (const Declaration* const each : registry()) {
    if (std::find(names.begin(), names.end(), each->written.name) != names.end()) {
      throw at_its_place(*each, Error("an earlier check has this name too"));
    }
    names.emplace_back(each->written.name);
    try {
      if (name.empty() || name == names.back()) checks.emplace_back(*each);
    } catch (const Error& error) {
      throw at_its_place(*each, error);
    }
  }
  if (names.empty()) throw Error("this program has no FLIPCHECK declaration");
  if (checks.empty()) {
    throw Error(
        fmt::format("there is no check \"{}\". The checks are: {}", name, fmt::join(names, ", ")));
  }
  return checks;
}

std::string_view check_named_in(int argc, char** argv) {
  constexpr std::string_view kFlag = "--check=";
  for (int at = 1; at < argc; ++at) {
    const std::string_view word = argv[at];
    if (word.starts_with(kFlag)) return word.substr(kFlag.size());
  }
  return "";
}

int run_each(const Checks& checks, const std::function<bool(const Check&)>& passes) {
  bool failed = false;
  int code = 0;
  for (const Check& check : checks) {
    try {
      failed = !passes(check) || failed;
    } catch (const Error& error) {
      code = report(at_its_place(check.declaration, error));
    }
  }
  return failed ? 1 : code;
}

int report(const std::exception& error) {
  std::fflush(stdout);
  warn(trimmed(error.what()));
  return 2;
}

}  // namespace flipcheck::check
