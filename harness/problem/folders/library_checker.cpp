// A problem of Library Checker, whose tests are made by its generators.
#include <fmt/format.h>
#include <toml++/toml.h>

#include "harness/base/text.hpp"
#include "harness/problem/folders/layouts.hpp"
#include "harness/toolchain/build_cache.hpp"
#include "harness/toolchain/languages.hpp"
#include "harness/toolchain/programs.hpp"

namespace flipcheck {
namespace {

class LibraryCheckerProblem {
 public:
  LibraryCheckerProblem(const fs::path& folder, ProblemFiles& files)
      : folder_(folder), info_path_(folder / "info.toml"), files_(files) {
    try {
      info_ = toml::parse(read_text(info_path_));
    } catch (const toml::parse_error& error) {
      throw FileError(info_path_, error.source().begin.line, std::string(error.description()));
    }
  }

  void read() {
    files_.is_package = files_.has_judges_tests = true;
    files_.limits = {
        .seconds = info_["timelimit"].value_or(0.0), .memory_mib = 1024, .output_mib = 256};
    if (!(files_.limits.seconds > 0 && files_.limits.seconds <= 3600)) {
      refuse(info_.get("timelimit"), "expected timelimit, in seconds above 0 and at most 3600");
    }
    includes_ = include_flags();
    files_.reference = source("sol/correct.cpp");
    files_.validators = {{source(info_["verifier"].value_or("verifier.cpp")), Convention::testlib}};
    files_.checker = {source(info_["checker"].value_or("checker.cpp")),
                      Convention::library_checker};
    const toml::array* const tests = info_["tests"].as_array();
    if (tests == nullptr) refuse(info_.get("tests"), "expected [[tests]]");
    for (const toml::node& entry : *tests) read_tests(entry);
    if (is_c_or_cpp(files_.solution.path)) add_solution_flags();
  }

 private:
  [[noreturn]] void refuse(const toml::node* node, const std::string& why) const {
    throw FileError(info_path_, node != nullptr ? node->source().begin.line : 1, why);
  }

  [[nodiscard]] Source source(const fs::path& name) const {
    return {folder_ / name, is_c_or_cpp(name) ? includes_ : Words{}};
  }

  [[nodiscard]] std::string params_header() const {
    std::string header;
    const toml::table* const params = info_["params"].as_table();
    for (const auto& [name, value] : params != nullptr ? *params : toml::table()) {
      header += fmt::format("#define {} ", name.str());
      if (value.is_integer()) {
        header += fmt::format("(long long){}\n", value.as_integer()->get());
      } else if (value.is_floating_point()) {
        header += fmt::format("{:#}\n", value.as_floating_point()->get());
      } else if (value.is_string()) {
        header += fmt::format("\"{}\"\n", value.as_string()->get());
      } else {
        refuse(params->get(name), "expected a number or a string");
      }
    }
    return header;
  }

  /// The judge writes params.h into the problem's folder. Ours is elsewhere, below two folders on
  /// the include path, so that "../params.h" and "../../params.h" find it too.
  [[nodiscard]] Words include_flags() {
    files_.made = new_build_folder();
    const fs::path ours = lasting_folder({{"params.h", params_header()}}, *files_.made);
    fs::create_directories(ours / "gen/inner");
    Words flags;
    const fs::path common = fs::canonical(folder_).parent_path().parent_path() / "common";
    for (const fs::path& path : {common, ours, ours / "gen", ours / "gen/inner"}) {
      flags.push_back("-I" + path.string());
    }
    return flags;
  }

  void read_tests(const toml::node& entry) {
    const toml::node_view<const toml::node> fields(entry);
    const fs::path name = fields["name"].value_or("");
    const int count = fields["number"].value_or(-1);
    if (name.empty() || count < 0 || count > 10'000) {
      refuse(&entry, "expected a name, and a number from 0 to 10000");
    }
    if (name.extension() != ".in") return files_.seeded.push_back({source("gen" / name), count});
    for (int index = 0; index < count; ++index) {
      files_.tests.push_back(
          {folder_ / "gen" / fmt::format("{}_{:02}.in", name.stem().string(), index)});
    }
  }

  /// A solution that info.toml lists as a function gets its main() from the grader.
  void add_solution_flags() {
    Words& flags = files_.solution.flags;
    flags.insert(flags.end(), includes_.begin(), includes_.end());
    const toml::array* const solutions = info_["solutions"].as_array();
    for (const toml::node& entry : solutions != nullptr ? *solutions : toml::array()) {
      const toml::node_view<const toml::node> fields(entry);
      if (fields["function"].value_or(false) &&
          same_program(folder_ / "sol" / fields["name"].value_or(""), files_.solution.path)) {
        const fs::path grader = fs::absolute(folder_ / "grader");
        flags.insert(flags.end(), {grader / "grader.cpp", "-I" + grader.string()});
      }
    }
  }

  fs::path folder_;
  fs::path info_path_;
  ProblemFiles& files_;
  toml::table info_;
  Words includes_;
};

}  // namespace

void read_library_checker_problem(const fs::path& folder, ProblemFiles& files) {
  LibraryCheckerProblem(folder, files).read();
}

}  // namespace flipcheck
