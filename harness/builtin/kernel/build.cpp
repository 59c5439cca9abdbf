#include "harness/builtin/kernel/build.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "harness/base/resources.hpp"
#include "harness/base/text.hpp"
#include "harness/toolchain/build_cache.hpp"
#include "harness/toolchain/compile.hpp"

namespace flipcheck::kernel {
namespace {

bool is_assembly(const fs::path& file) { return lower_case(file.extension().string()) == ".s"; }
bool is_c(const fs::path& file) { return file.extension() == ".c"; }
bool is_cpp(const fs::path& file) { return !is_c(file) && !is_machine_code(file); }

Words compiler_for(bool cpp) {
  return cpp ? tool_command("CXX", "g++", "g++") : tool_command("CC", "gcc", "g++");
}

std::shared_ptr<const ScratchFolder> driver_object() {
  const Words compiler = compiler_for(/*cpp=*/true);
  const std::string source = resource("kernel/driver.cpp");
  auto folder = new_build_folder();
  const auto build = [&, &path = folder->path()] {
    write_file(path / "driver.cpp", source);
    return compile(compiler + Words{"-O2", "-std=c++17", "-DNDEBUG", "-fPIE", "-w", "-c",
                                    path / "driver.cpp", "-o", path / "driver.o"},
                   path);
  };
  const std::string version = run({compiler + Words{"--version"}}).output;
  cached_build(
      {fmt::format("{} {} {} {}", identity_of(compiler[0]), compiler, version, source), build},
      folder->path());
  return folder;
}

/// Whether preprocessed `code` has `name`, a list of parameters, and a body.
bool has_definition(const std::string& code, const std::string& name) {
  constexpr auto kNowhere = std::string::npos;
  for (auto at = code.find(name, 1); at != kNowhere; at = code.find(name, at + 1)) {
    const bool whole_name =
        std::isalnum(static_cast<unsigned char>(code[at - 1])) == 0 && code[at - 1] != '_';
    const auto open = code.find_first_not_of(" \t\n", at + name.size());
    const auto close = code.find(')', open);
    if (!whole_name || close == kNowhere || code[open] != '(') continue;
    const auto next = code.find_first_of("{;,)", close + 1);
    if (next != kNowhere && code[next] == '{') return true;
  }
  return false;
}

/// A weak reference takes nothing out of a library, so the linker is told of each function that is
/// there. One that is hidden is an error, as leaving it unchecked would look like a pass.
Words flags_to_link_functions(const Words& objects, const std::string& code) {
  const std::string symbols =
      run({Words{require_program("nm", "binutils"), "-C", "--defined-only"} + objects}).output;
  Words flags;
  for (const char* const function : {"init", "moves", "flips", "last_flips", "solve"}) {
    const std::string name = std::string("flipcheck_") + function;
    const auto listed = [&](const std::string& before, const std::string& after) {
      return contains(symbols, fmt::format("{}{}{}", before, name, after));
    };
    if (listed(" T ", "\n") || listed(" W ", "\n") || listed(" i ", "\n")) {
      flags.push_back("-Wl,-u," + name);
    } else if (listed(" ", "\n") || listed(" ", "(") || listed("::", "(") ||
               has_definition(code, name)) {
      throw Error(
          name +
          " is defined, but cannot be called. It needs C linkage (extern \"C\" in C++), and "
          "must not be static or inline, nor hidden by -fwhole-program");
    }
  }
  return flags;
}

/// A file with any other ending is tried as C++, but is probably in another language if that fails.
bool is_named_as_source(const fs::path& file) {
  const std::string ending = lower_case(file.extension().string());
  return contains(" .c .cc .cp .cpp .cxx .c++ .h .hh .hpp .hxx .i .ii .inc .inl .s ",
                  " " + ending + " ");
}

[[noreturn]] void refuse_other_language(const fs::path& file) {
  std::string advice =
      "Build it as a static library that exports the flipcheck_ functions with C's calling "
      "convention, and name that .a file in its place.";
  if (file.extension() == ".rs" || file.filename() == "Cargo.toml" ||
      fs::exists(file / "Cargo.toml")) {
    advice += fmt::format(
        "\nIn Rust, declare each function as #[no_mangle] pub extern \"C\" fn. With Cargo, set "
        "crate-type = [\"staticlib\"]. Without it:\n"
        "  rustc -O --crate-type staticlib {} -o libengine.a\n  flipcheck kernel libengine.a",
        shell_quoted(file.extension() == ".rs" ? file.string() : "src/lib.rs"));
  } else {
    advice +=
        "\nIf the language cannot make one, compare the engine's own perft with `flipcheck perft "
        "--divide`, or have it solve the problem `othello` under `flipcheck stress`.";
  }
  throw Error(fmt::format("{} is not a C or C++ source, nor a .o, .a or .so file.\n{}",
                          file.string(), advice));
}

/// The compiler runs in the user's folder, where relative paths among the flags start.
void run_compiler(const Words& command, const fs::path& folder, const std::string& what) try {
  compile(command, folder);
} catch (const CompileError& error) {
  throw Error(fmt::format("{} does not build:\n{}", what, abridged(error.what(), 40)));
}

/// Returns the preprocessed code.
std::string compile_source(const KernelFiles& files, const std::string& path,
                           const fs::path& object) {
  if (fs::is_directory(path)) refuse_other_language(path);
  const bool has_zeros = read_file(path).find('\0') != std::string::npos;
  const Words compiling = compiler_with_flags(files, path) + Words{fs::absolute(path)};
  try {
    if (has_zeros) {
      throw Error(
          path +
          " holds zero bytes, as UTF-16 does, and compilers do not read that: save it as UTF-8");
    }
    run_compiler(compiling + Words{"-c", "-o", object}, object.parent_path(), path);
  } catch (const Error&) {
    if (is_named_as_source(path)) throw;
    refuse_other_language(path);
  }
  return run({compiling + Words{"-E", "-P"}}).output;
}

}  // namespace

bool is_machine_code(const fs::path& file) {
  const fs::path ending = file.extension();
  return ending == ".o" || ending == ".a" || ending == ".so" || is_assembly(file);
}

Words compiler_with_flags(const KernelFiles& files, const fs::path& source) {
  const bool cpp = is_cpp(source);
  Words flags = shell_words(files.flags, "--flags");
  // One list of flags serves both languages, so each takes its own -std.
  std::erase_if(flags, [&](const std::string& flag) {
    return flag.starts_with("-std=") && contains(flag, "++") != cpp;
  });
  const Words language = is_assembly(source) ? Words{} : Words{"-x", cpp ? "c++" : "c"};
  // With a section for each function, the rest of an engine need not link.
  return compiler_for(cpp) +
         Words{cpp ? "-std=gnu++20" : "-std=gnu17",
               "-O2",
               "-fPIE",
               "-pthread",
               "-ffunction-sections",
               "-fdata-sections"} +
         flags + language;
}

void build_driver(const KernelFiles& files, const fs::path& folder) {
  const Words flags = shell_words(files.flags, "--flags");
  Words objects;
  std::string code;
  for (const std::string& path : files.paths) {
    if (is_machine_code(path) && !is_assembly(path)) {
      InputFile(path, Decoding::bytes).peek();  // Its error is clearer than the linker's.
      objects.push_back(fs::absolute(path));
    } else {
      objects.push_back(folder /
                        fmt::format("{}-{}.o", objects.size(), fs::path(path).stem().string()));
      code += compile_source(files, path, objects.back());
    }
  }

  // A C engine is linked by its own compiler, whose sanitizers and -flto may be unlike CXX's.
  const bool cpp =
      std::ranges::any_of(files.paths, is_cpp) || std::ranges::none_of(files.paths, is_c);
  const auto driver = driver_object();
  run_compiler(
      compiler_for(cpp) + flags_to_link_functions(objects, code) +
          Words{"-o", folder / "driver", "-no-pie", "-pthread", driver->path() / "driver.o",
                "-Wl,--wrap=main,--gc-sections,--no-as-needed,--start-group"} +
          objects + Words{"-Wl,--end-group,--as-needed"} + flags + Words{"-lstdc++", "-lm"},
      folder, fmt::to_string(fmt::join(files.paths, " ")));
}

}  // namespace flipcheck::kernel
