// C and C++: the variants, the server and a precompiled <bits/stdc++.h>.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <future>
#include <utility>

#include "harness/base/text.hpp"
#include "harness/toolchain/build_cache.hpp"
#include "harness/toolchain/builders.hpp"
#include "harness/toolchain/compile.hpp"
#include "harness/toolchain/dialects.hpp"
#include "harness/toolchain/languages.hpp"
#include "harness/toolchain/sanitizers.hpp"
#include "harness/toolchain/server.hpp"

namespace flipcheck {
namespace {

using Paths = std::vector<fs::path>;

class CBuild {
 public:
  CBuild(const Source& source, Variant variant)
      : source_(source),
        variant_(variant),
        c_(source.path.extension() == ".c"),
        compiler_(c_compiler_for(source.path)),
        // The version too, as the command may be a wrapper that stays while its compiler changes.
        identity_(identity_of(compiler_[0]) + run({compiler_ + Words{"--version"}}).output) {}

  /// Returns the user's files that it is made from.
  [[nodiscard]] Paths make(const fs::path& folder) const {
    const std::string key =
        fmt::format("{} {} {} {} {}{}", identity_, front_end(), static_cast<int>(variant_),
                    source_.flags.empty() ? "" : fs::current_path().string(),
                    source_text(source_.path), server_version());
    // The usual dialect's list is made while the compiler works, as it takes a tenth as long.
    std::shared_future<std::optional<Paths>> early;
    const auto build = [&] {
      early = std::async(std::launch::async, [&] { return inputs(usual_dialect()); });
      return compile_into(folder);
    };
    std::optional<Paths> files;
    const auto list = [&](const std::string& dialect) {
      files = early.valid() && dialect == usual_dialect() ? early.get() : inputs(dialect);
      return links_other_files() ? std::nullopt : files;
    };
    cached_build({key, build, list}, folder);
    return users_own(files.value_or(Paths()));
  }

 private:
  /// Leaves out the system's headers, the compiler's and ours.
  [[nodiscard]] Paths users_own(Paths files) const {
    const auto is_under = [](const fs::path& file, const fs::path& folder) {
      return file.string().starts_with((folder / "").string());
    };
    const fs::path installation = fs::canonical(compiler_[0]).parent_path().parent_path();
    const auto is_installed = [&](const fs::path& file) {
      return is_under(file, "/usr/include") || is_under(file, "/usr/lib") ||
             (is_under(file, installation) && !is_under(source_.path, installation));
    };
    std::erase_if(files, is_installed);
    return files;
  }

  [[nodiscard]] bool has_flag(const std::function<bool(const std::string&)>& test) const {
    return std::any_of(source_.flags.begin(), source_.flags.end(), test);
  }

  /// Objects and libraries are in no compiler's list, so a build with them is never kept.
  [[nodiscard]] bool links_other_files() const {
    return has_flag([](const std::string& flag) {
      const fs::path ending = fs::path(flag).extension();
      return (flag.starts_with("-l") && flag != "-lm") || flag.starts_with("-Wl,") ||
             flag.starts_with('@') || ending == ".o" || ending == ".a" || ending == ".so";
    });
  }

  [[nodiscard]] Words compiling() const {
    const Words common = compiler_ + Words{"-DONLINE_JUDGE", "-w", "-pthread"};
    if (variant_ == Variant::counting_lines) return common + Words{"-O0", "--coverage"};
    if (variant_ != Variant::sanitized) return common + Words{"-O2"};
    // Variables that are never set get a pattern, so that reading one changes the answer.
    return common + Words{"-O0", "-g1", "-fsanitize=address,undefined",
                          // g++ and clang both define a shift of a negative number or into the
                          // sign, and an array whose length turns out to be 0.
                          "-fno-sanitize=shift-base,vla-bound", "-fno-sanitize-recover=all",
                          "-ftrivial-auto-var-init=pattern", "-D_GLIBCXX_ASSERTIONS"};
  }

  [[nodiscard]] bool chooses_dialect() const {
    return has_flag([](const std::string& flag) { return flag.starts_with("-std="); });
  }

  [[nodiscard]] std::string usual_dialect() const {
    if (chooses_dialect()) return "";
    return c_ ? kUsualC : kUsualCpp;
  }

  /// The user's flags come last, as libraries must. A variant's -O0 is its point, so it stays.
  [[nodiscard]] Words front_end() const {
    Words words = compiling() + Words{"-x", c_ ? "c" : "c++", source_.path};
    if (source_.grader) {
      // A grader and its source each look for the task's header beside the other.
      words = words + Words{*source_.grader, "-iquote", source_.grader->parent_path(), "-iquote",
                            source_.path.parent_path()};
    }
    for (const fs::path& folder : source_.include_folders) words.push_back("-I" + folder.string());
    const bool unoptimised = variant_ == Variant::sanitized || variant_ == Variant::counting_lines;
    return words + Words{"-x", "none"} + source_.flags + (unoptimised ? Words{"-O0"} : Words{});
  }

  [[nodiscard]] std::optional<Paths> inputs(const std::string& dialect) const {
    return dependencies_from(front_end() + shell_words(dialect + " -M", ""));
  }

  /// A static program starts three times as fast, where the libraries for it are installed.
  [[nodiscard]] bool links_statically() const {
    const auto installed = [&](const std::string& library) {
      return run({compiler_ + Words{"-print-file-name=" + library}}).output.starts_with('/');
    };
    const auto needs_loader = [](const std::string& flag) {
      return flag.starts_with("-fsanitize") || flag == "--coverage";
    };
    const Words command = compiling() + source_.flags;
    return !links_other_files() && std::none_of(command.begin(), command.end(), needs_loader) &&
           installed("libc.a") && (c_ || installed("libstdc++.a"));
  }

  /// What server/hooks.h is to add: its macros, and the linker's flags for them.
  struct Hooks {
    Words macros{};
    Words linking{};
  };

  [[nodiscard]] Hooks hooks() const {
    switch (variant_) {
      case Variant::without_freopen: return {{}, {"-Wl,--wrap=freopen"}};
      case Variant::counting_lines:
        return {{"-DCOUNTING_LINES"}, {"-Wl,--wrap=_exit,--wrap=_Exit,--wrap=quick_exit"}};
      case Variant::sanitized: return {{fmt::format("-DFOUND_FAULT={}", kSanitizerFoundFault)}};
      case Variant::plain: break;
    }
    return {};
  }

  /// g++ takes it only where it fits, and otherwise reads the header. It cannot tell that a pragma
  /// above the include should have changed the library's code, so such a source goes without.
  [[nodiscard]] std::optional<BuildRecipe> precompiled_header(const fs::path& path) const {
    const std::string text = source_text(source_.path);
    const std::size_t include = text.find("bits/stdc++.h");
    const bool other_paths =
        std::getenv("CPATH") != nullptr || std::getenv("CPLUS_INCLUDE_PATH") != nullptr;
    const bool other_flags =
        has_flag([](const std::string& flag) { return !flag.starts_with("-I"); });
    const bool fits =
        !c_ && !other_flags && !other_paths && contains(identity_, "Free Software Foundation");
    if (!fits || include == std::string::npos || text.find("#pragma") < include) {
      return std::nullopt;
    }

    const Words command = compiling() + Words{kUsualCpp, "-x", "c++-header"};
    const auto build = [command, path] {
      write_file(path / "bits/all.h", "#include <bits/stdc++.h>\n");
      compile(command + Words{path / "bits/all.h", "-o", path / "bits/stdc++.h.gch"}, path);
      // The list is kept, as asking for it on every run would cost much of what is saved.
      std::string list;
      const auto files = dependencies_from(command + Words{"-M", path / "bits/all.h"});
      if (!files) throw Error("its inputs are unknown");
      for (const fs::path& file : *files) {
        if (file.filename() != "all.h") list += '"' + file.string() + "\" ";
      }
      return list;
    };
    const auto listed = [](const std::string& list) {
      const Words files = shell_words(list, "a list of headers");
      return std::vector<fs::path>(files.begin(), files.end());
    };
    return BuildRecipe{fmt::format("{} {}", identity_, command), build, listed};
  }

  [[nodiscard]] std::string compile_into(const fs::path& folder) const {
    // It is compiled on its own, out of reach of the user's flags.
    const auto support = new_build_folder();
    const fs::path server = support->path() / "server.o";
    build_server(compiler_, hooks().macros + Words{"-c"}, server);
    Words linking = Words{server, "-lm", "-Wl,--wrap=_ZNSt13random_device9_M_getvalEv", "-o",
                          folder / "solution"} +
                    hooks().linking;
    if (links_statically()) linking.emplace_back("-static");
    auto header = new_build_folder();
    const std::optional<BuildRecipe> recipe = precompiled_header(header->path());
    const bool precompiled = recipe && restore_build(*recipe, header->path());
    if (precompiled) linking.push_back("-I" + header->path().string());

    std::string dialect = compile_and_link(linking, folder);
    if (recipe && !precompiled) {
      // It is for the next run, so this one's verdict does not wait for it. Only its exit does, and
      // so a run makes just the first that it finds missing.
      static const std::future<void> for_next_time = std::async(
          std::launch::async,
          [recipe, header]() mutable { cached_build(*recipe, std::exchange(header, {})->path()); });
    }
    return dialect;
  }

  [[nodiscard]] std::string compile_and_link(const Words& linking, const fs::path& folder) const {
    if (c_) {
      // A plain `inline` function links only where it is inlined, or under the rules of gnu89.
      const Words usual{usual_dialect(), usual_dialect() + " -fgnu89-inline"};
      const Words others{"-std=gnu2x", "-std=gnu99", "-std=gnu89"};
      return compile(front_end() + linking, folder, chooses_dialect() ? usual : usual + others);
    }
    const auto compile_with = [&](const Words& words) {
      return chooses_dialect() ? compile(words + linking, folder)
                               : compile_in_any_cpp_standard(words, linking, folder);
    };
    try {
      return compile_with(front_end());
    } catch (const CompileError& error) {
      // A static constant that has no definition links only once its address is optimised away.
      if (variant_ != Variant::sanitized || !is_link_error(error.what())) throw;
      return compile_with(front_end() + Words{"-O2", "-fno-sanitize=null,alignment,object-size"});
    }
  }

  const Source& source_;
  Variant variant_;
  bool c_;
  Words compiler_;
  std::string identity_;
};

}  // namespace

Program build_c_family(const Source& source, Variant variant, const fs::path& folder) {
  return {.words = {folder / "solution"},
          .server = {folder / "solution"},
          .files = CBuild(source, variant).make(folder)};
}

}  // namespace flipcheck
