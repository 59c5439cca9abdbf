// C and C++: the variants, the dialects, the fork server and a precompiled <bits/stdc++.h>.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <future>
#include <utility>

#include "harness/base/resources.hpp"
#include "harness/base/text.hpp"
#include "harness/toolchain/build_cache.hpp"
#include "harness/toolchain/builders.hpp"
#include "harness/toolchain/compile.hpp"
#include "harness/toolchain/languages.hpp"

namespace flipcheck {
namespace {

class CBuild {
 public:
  CBuild(const Source& source, Variant variant)
      : source_(source),
        variant_(variant),
        c_(source.path.extension() == ".c"),
        compiler_(c_compiler_for(source.path)),
        // The version too, as the command may be a wrapper that stays while its compiler changes.
        identity_(identity_of(compiler_[0]) + run({compiler_ + Words{"--version"}}).output) {}

  void make(const fs::path& folder) const {
    const std::string key = fmt::format("{} {} {} {} {} {}", identity_, compiling(), source_.flags,
                                        static_cast<int>(variant_), source_.path.string(),
                                        source_.flags.empty() ? "" : fs::current_path().string());
    // The usual dialect's list is made while the compiler works, as it takes a tenth as long.
    std::shared_future<std::optional<std::vector<fs::path>>> early;
    const auto build = [&] {
      early = std::async(std::launch::async, [&] { return inputs(dialects()[0]); });
      return compile_into(folder);
    };
    cached_build({key + source_text(source_.path) + resource(kServer), build,
                  [&](const std::string& dialect) {
                    return early.valid() && dialect == dialects()[0] ? early.get()
                                                                     : inputs(dialect);
                  }},
                 folder);
  }

 private:
  static constexpr const char* kServer = "harness/toolchain/fork_server.c";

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
    return common + Words{"-O0",
                          "-g1",
                          "-fsanitize=address,undefined",
                          "-fno-sanitize-recover=all",
                          "-ftrivial-auto-var-init=pattern",
                          "-D_GLIBCXX_ASSERTIONS"};
  }

  /// Old code needs an old standard: `gets` is gone from C++14 on.
  [[nodiscard]] Words dialects() const {
    if (has_flag([](const std::string& flag) { return flag.starts_with("-std="); })) return {""};
    if (c_) return {"-std=gnu17", "-std=gnu2x", "-std=gnu99", "-std=gnu89"};
    return {"-std=gnu++17", "-std=gnu++2b", "-std=gnu++11",
            "-std=gnu++14", "-std=gnu++20", "-std=gnu++98"};
  }

  /// The user's flags come last, as libraries must. A variant's -O0 is its point, so it stays.
  [[nodiscard]] Words source_and_flags() const {
    const bool unoptimised = variant_ == Variant::sanitized || variant_ == Variant::counting_lines;
    return Words{"-x", c_ ? "c" : "c++", source_.path, "-x", "none"} + source_.flags +
           (unoptimised ? Words{"-O0"} : Words{});
  }

  [[nodiscard]] std::optional<std::vector<fs::path>> inputs(const std::string& dialect) const {
    if (links_other_files()) return std::nullopt;
    return dependencies_from(compiling() + source_and_flags() + shell_words(dialect + " -M", ""));
  }

  /// A static program starts three times as fast, where the libraries for it are installed.
  [[nodiscard]] bool links_statically() const {
    const auto installed = [&](const std::string& library) {
      return run({compiler_ + Words{"-print-file-name=" + library}}).output.starts_with('/');
    };
    const auto needs_loader = [](const std::string& flag) {
      return flag.starts_with("-fsanitize");
    };
    const Words command = compiling() + source_.flags;
    return !links_other_files() && std::none_of(command.begin(), command.end(), needs_loader) &&
           installed("libc.a") && (c_ || installed("libstdc++.a"));
  }

  /// Compiled on its own, out of reach of the user's flags.
  [[nodiscard]] std::shared_ptr<const ScratchFolder> support_object() const {
    std::string text = resource(kServer);
    if (variant_ == Variant::without_freopen) {
      text += "void* __wrap_freopen(void* name, void* mode, void* stream) { return stream; }\n";
    }
    auto folder = new_build_folder();
    const auto build = [&, &path = folder->path()] {
      write_file(path / "support.c", text);
      return compile(compiler_ + Words{"-O2", "-w", "-fPIE", "-c", "-x", "c", path / "support.c",
                                       "-o", path / "support.o"},
                     path);
    };
    cached_build({fmt::format("{} {} {}", identity_, compiler_, text), build}, folder->path());
    return folder;
  }

  /// g++ takes it only where it fits, and otherwise reads the header. It cannot tell that a pragma
  /// above the include should have changed the library's code, so such a source goes without.
  [[nodiscard]] std::shared_ptr<const ScratchFolder> precompiled_header() const {
    const std::string text = source_text(source_.path);
    const std::size_t include = text.find("bits/stdc++.h");
    const bool other_paths =
        std::getenv("CPATH") != nullptr || std::getenv("CPLUS_INCLUDE_PATH") != nullptr;
    const bool other_flags =
        has_flag([](const std::string& flag) { return !flag.starts_with("-I"); });
    const bool fits = !c_ && variant_ == Variant::plain && !other_flags && !other_paths &&
                      contains(identity_, "Free Software Foundation");
    if (!fits || include == std::string::npos || text.find("#pragma") < include) return nullptr;

    const Words command = compiling() + Words{dialects()[0], "-x", "c++-header"};
    auto folder = new_build_folder();
    const auto build = [command, path = folder->path()] {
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
    const BuildRecipe recipe{fmt::format("{} {}", identity_, command), build, listed};
    if (restore_build(recipe, folder->path())) return folder;
    // It is for the next run, so this one's verdict does not wait for it. Only its exit does.
    static const std::future<void> for_next_time = std::async(
        std::launch::async,
        [recipe, folder]() mutable { cached_build(recipe, std::exchange(folder, {})->path()); });
    return nullptr;
  }

  [[nodiscard]] std::string compile_into(const fs::path& folder) const {
    const auto support = support_object();
    const auto header = precompiled_header();
    Words command = compiling() + source_and_flags() +
                    Words{support->path() / "support.o", "-lm", "-o", folder / "solution"};
    if (header) command.push_back("-I" + header->path().string());
    if (links_statically()) command.emplace_back("-static");
    if (variant_ == Variant::without_freopen) command.emplace_back("-Wl,--wrap=freopen");
    return compile(command, folder, dialects());
  }

  const Source& source_;
  Variant variant_;
  bool c_;
  Words compiler_;
  std::string identity_;
};

}  // namespace

Program build_c_family(const Source& source, Variant variant, const fs::path& folder) {
  CBuild(source, variant).make(folder);
  return {.words = {folder / "solution"}, .server = {folder / "solution"}};
}

}  // namespace flipcheck
