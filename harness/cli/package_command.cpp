#include <fmt/format.h>

#include "harness/base/interrupt.hpp"
#include "harness/base/json.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/package/package.hpp"
#include "harness/cli/commands.hpp"

namespace flipcheck::cli {
namespace {

struct PackageArguments {
  std::string problem;
  std::string format;
  std::string destination;
  bool force = false;
  bool json = false;
};

struct PackageFormat {
  Folder (*lay_out)(const Problem&, const std::vector<Test>&);
  fs::path (*write)(const fs::path&, const Folder&, bool force);
};

const std::map<std::string, PackageFormat>& package_formats() {
  static const std::map<std::string, PackageFormat> formats{
      {"icpc", {icpc_layout, write_folder}},
      {"icpc-2025", {icpc_2025_layout, write_folder}},
      {"domjudge", {domjudge_layout, write_zip}},
      {"oj", {oj_layout, write_folder}},
      {"tioj", {tioj_layout, write_folder}}};
  return formats;
}

ExitCode run_package(const PackageArguments& arguments) {
  const Problem& problem = find_problem(arguments.problem);
  defer_interrupts();
  const std::vector<Test> tests = tests_for(problem);
  const PackageFormat& format = package_formats().at(arguments.format);
  const Folder contents = format.lay_out(problem, tests);
  const std::string name =
      format.write(arguments.destination, contents, arguments.force).filename();
  const std::size_t files = contents.files.size() + contents.links.size();

  if (arguments.format.starts_with("icpc") &&
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
    fmt::print(stderr, "Note: ICPC tools want a folder named with a-z and 0-9 only, not \"{}\".\n",
               printable(name));
  }
  if (arguments.json) {
    print_json({{"problem", problem.id},
                {"format", arguments.format},
                {"folder", arguments.destination},
                {"tests", tests.size()},
                {"files", files}});
  } else {
    fmt::print("Wrote {} for {} to {} ({}, {}).\n", counted(tests.size(), "test"), problem.id,
               printable(arguments.destination), arguments.format, counted(files, "file"));
  }
  return kAllWell;
}

}  // namespace

Command package_command() {
  static PackageArguments to;
  std::vector<std::string> formats;
  for (const auto& [name, format] : package_formats()) formats.push_back(name);
  return {
      "package",
      "Write tests, answers and limits for a judge",
      "flipcheck package yinyang --format icpc -o yinyang\n"
      "flipcheck package replay --format domjudge -o replay.zip\n"
      "flipcheck package uva220 --format oj -o practice",
      {problem_option(to.problem).required(),
       text("--format", to.format, "The layout").required().one_of(formats),
       text("-o,--output", to.destination, "The folder to make, or for domjudge the zip", "PATH")
           .required(),
       flag("--force", to.force, "Replace the zip, or the folder and all that it holds"),
       json_option(to.json)},
      [] { return run_package(to); }};
}

}  // namespace flipcheck::cli
