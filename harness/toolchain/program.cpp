#include "harness/toolchain/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

using Words = std::vector<std::string>;

bool has_extension(const fs::path& path, std::initializer_list<std::string_view> extensions) {
  const std::string extension = lower_case(path.extension().string());
  return std::find(extensions.begin(), extensions.end(), extension) != extensions.end();
}

std::string text_of(const fs::path& source) {
  const std::string text = read_file(source, Decoding::text, 16 * kMebibyte);
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

/// The source, and every file that it names in quotes or as a module beside it.
std::string with_its_includes(const fs::path& source, std::set<fs::path>& seen) {
  std::error_code ignored;
  if (!fs::is_regular_file(source, ignored) || !seen.insert(fs::canonical(source)).second) {
    return "";
  }
  const std::string text = text_of(source);
  std::string all = text;
  for (const std::string_view line : lines_of(text)) {
    const std::string lower = lower_case(line);
    if (!contains(lower, "include") && !contains(lower, "mod ") && !contains(lower, "uses ") &&
        !contains(lower, "{$i ")) {
      continue;
    }
    std::string names(line);
    std::replace_if(
        names.begin(), names.end(), [](char c) { return contains("\"';,(){}", std::string(1, c)); },
        ' ');
    for (const std::string_view name : words_of(names)) {
      const fs::path beside = source.parent_path() / name;
      all += with_its_includes(beside, seen);
      all += with_its_includes(beside.string() + source.extension().string(), seen);
    }
  }
  return all;
}

/// `common`, then one alternative for each of `dialects`.
std::vector<Words> in_dialects(const Words& common, const Words& dialects) {
  std::vector<Words> alternatives;
  for (const std::string& dialect : dialects) alternatives.emplace_back(common).push_back(dialect);
  return alternatives;
}

std::string cache_key(const fs::path& source, const Words& command) {
  std::set<fs::path> seen;
  return source.string() + joined(command) + identity_of(command[0]) +
         with_its_includes(source, seen);
}

Program native_program(const fs::path& source, const Words& command, const Words& dialects,
                       const std::function<void(const fs::path&)>& prepare = nullptr) {
  const fs::path folder = cached_build(cache_key(source, command), [&](const fs::path& draft) {
    if (prepare) prepare(draft);
    compile(in_dialects(command, dialects), draft);
    if (!fs::exists(draft / "solution")) throw CompileError("the source is not a program");
  });
  return {{folder / "solution"}};
}

Program c_program(const fs::path& source, Variant variant) {
  const bool c = source.extension() == ".c";
  Words command{require_program(c ? "gcc" : "g++", "g++"), "-DONLINE_JUDGE", "-w", "-pthread"};
  if (variant == Variant::sanitized) {
    command.insert(command.end(), {"-O0", "-g", "-fsanitize=address,undefined",
                                   "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"});
  } else {
    command.emplace_back("-O2");
    // A static program starts three times as fast, where the libraries for it are installed.
    const auto installed = [&](const std::string& library) {
      return run({{command[0], "-print-file-name=" + library}}).output.starts_with('/');
    };
    if (installed("libc.a") && (c || installed("libstdc++.a"))) command.emplace_back("-static");
  }
  command.insert(command.end(), {"-o", "solution", "-x", c ? "c" : "c++", source, "-x", "none"});
  std::function<void(const fs::path&)> prepare;
  if (variant == Variant::without_freopen) {
    command.insert(command.end(), {"keep_stream.c", "-Wl,--wrap=freopen"});
    prepare = [](const fs::path& folder) {
      write_file(folder / "keep_stream.c",
                 "void* keep(void*, void*, void*) __asm__(\"__wrap_freopen\");\n"
                 "void* keep(void* name, void* mode, void* stream) { return stream; }\n");
    };
  }
  command.emplace_back("-lm");
  // Old code needs an old standard: `gets` is gone from C++14 on.
  const Words dialects = c ? Words{"-std=gnu17", "-std=gnu99", "-std=gnu2x"}
                           : Words{"-std=gnu++17", "-std=gnu++11", "-std=gnu++2b", "-std=gnu++98"};
  Program program = native_program(source, command, dialects, prepare);
  if (variant == Variant::sanitized) program.memory = Program::Memory::resident;
  return program;
}

Program rust_program(const fs::path& source) {
  return native_program(source,
                        {require_program("rustc", "rustc"), "-O", "-Awarnings",
                         "--cfg=ONLINE_JUDGE", "--crate-name=solution", source},
                        {"--edition=2021", "--edition=2015"});
}

Program pascal_program(const fs::path& source) {
  const std::string beside = source.parent_path();
  return native_program(source,
                        {require_program("fpc", "fp-compiler"), "-O2", "-l-", "-v0",
                         "-dONLINE_JUDGE", "-FU.", "-Fi" + beside, "-Fu" + beside, "solution.pas"},
                        {"-Mfpc", "-Mobjfpc", "-Mdelphi"}, [&](const fs::path& folder) {
                          write_file(folder / "solution.pas", text_of(source));
                        });
}

Program python_program(const fs::path& source) {
  // The interpreter's own path is used from here on, as a version manager's shim starts slowly.
  constexpr const char* kCheckSyntax =
      "import sys\n"
      "sys.tracebacklimit = 0\n"
      "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')\n"
      "print(sys.executable)";
  const Run check =
      run({{require_program("python3", "python3"), "-I", "-c", kCheckSyntax, source}});
  if (!check.succeeded()) throw CompileError(check.errors);
  return {{std::string(trimmed(check.output)), "-B", source}};
}

void compile_java(const Words& javac, const std::string& text, const fs::path& folder) {
  const auto compile_as = [&](const std::string& name) {
    write_file(folder / name, text);
    compile(in_dialects(javac, {name}), folder);
  };
  try {
    compile_as("Main.java");
  } catch (const CompileError& error) {
    // A public class decides the file's name, and javac tells which.
    constexpr std::string_view kAdvice = "should be declared in a file named ";
    const std::string message = error.what();
    const std::size_t at = message.find(kAdvice);
    if (at == std::string::npos) throw;
    fs::remove(folder / "Main.java");
    const std::string rest = message.substr(at + kAdvice.size());
    compile_as(fs::path(words_of(rest).at(0)).filename());
  }
}

std::string main_class_in(const fs::path& folder) {
  std::set<std::string> names;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() != ".class") continue;
    const std::string bytes = read_file(entry.path());
    if (!contains(bytes, "\x04main") || !contains(bytes, "([Ljava/lang/String;)V")) continue;
    std::string name =
        replaced(entry.path().lexically_relative(folder).replace_extension().string(), "/", ".");
    if (entry.path().stem() == "Main") return name;
    names.insert(name);
  }
  if (names.empty()) throw CompileError("no class has a method main(String[])");
  return *names.begin();
}

Program java_program(const fs::path& source, const Limits& limits) {
  // Every byte is valid Latin-1, so comments in any encoding compile.
  const Words javac{require_program("javac", "default-jdk-headless"),
                    "-J-Duser.language=en",
                    "-J-XX:-UsePerfData",
                    "-nowarn",
                    "-encoding",
                    "ISO-8859-1",
                    "-d",
                    "."};
  const fs::path folder = cached_build(cache_key(source, javac), [&](const fs::path& draft) {
    compile_java(javac, text_of(source), draft);
  });
  return {
      .words = {require_program("java", "default-jdk-headless"),
                fmt::format("-Xmx{}m", limits.memory_mib), "-Xss64m", "-XX:+UseSerialGC",
                "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-cp", folder, main_class_in(folder)},
      .memory = Program::Memory::resident,
      .runtime_mib = 256};
}

}  // namespace

bool is_c_or_cpp(const fs::path& source) {
  return has_extension(source, {".c", ".cpp", ".cc", ".cxx", ".c++"});
}

Program build_program(const fs::path& source, const Limits& limits, Variant variant) {
  text_of(source);  // So that a file that cannot be read is an error, and no verdict.
  const fs::path path = fs::absolute(source).lexically_normal();
  if (is_c_or_cpp(path)) return c_program(path, variant);
  if (has_extension(path, {".py", ".py3"})) return python_program(path);
  if (has_extension(path, {".java"})) return java_program(path, limits);
  if (has_extension(path, {".rs"})) return rust_program(path);
  if (has_extension(path, {".pas", ".pp", ".dpr"})) return pascal_program(path);
  throw Error(fmt::format(
      "{}: expected a name that ends in .c, .cpp, .py, .java, .rs or .pas. To run anything else, "
      "put its command after --",
      source.string()));
}

Program command_program(std::vector<std::string> words) {
  const auto path = find_program(words[0]);
  if (!path) throw Error(fmt::format("cannot run {}: there is no such program", words[0]));
  words[0] = *path;
  return {
      .words = std::move(words), .memory = Program::Memory::unknown, .in_scratch_folder = false};
}

}  // namespace flipcheck
