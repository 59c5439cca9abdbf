// Java and Kotlin.
#include <set>
#include <tuple>

#include "harness/base/text.hpp"
#include "harness/toolchain/build_cache.hpp"
#include "harness/toolchain/builders.hpp"
#include "harness/toolchain/compile.hpp"

namespace flipcheck {
namespace {

void compile_java(const Words& javac, const std::string& text, const fs::path& folder) {
  const auto compile_as = [&](const std::string& name) {
    write_file(folder / name, text);
    // Every byte is valid Latin-1, so comments in any other encoding compile too.
    compile(javac + Words{"-cp", folder, "-d", folder, folder / name}, folder,
            {"-encoding UTF-8", "-encoding ISO-8859-1"});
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
  std::set<std::tuple<bool, bool, std::string>> names;  // The likeliest first.
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() != ".class") continue;
    const std::string bytes = read_file(entry.path());
    if (!contains(bytes, "\x04main") || !contains(bytes, "([Ljava/lang/String;)V")) continue;
    const std::string name =
        replaced(entry.path().lexically_relative(folder).replace_extension().string(), "/", ".");
    // The source is named for its public class, and a pasted library may have a main of its own.
    const std::string stem = entry.path().stem();
    names.emplace(!fs::exists(folder / (stem + ".java")), stem != "Main", name);
  }
  if (names.empty()) throw CompileError("no class has a method main(String[])");
  return std::get<std::string>(*names.begin());
}

Program on_jvm(const Words& what) {
  return {.words = Words{require_program("java", "default-jdk-headless"), "-XX:+UseSerialGC",
                         "-XX:-UsePerfData", "-XX:+ExitOnOutOfMemoryError", "-Dfile.encoding=UTF-8",
                         "-DONLINE_JUDGE=true"} +
                   what};
}

}  // namespace

Program build_java(const Source& source, Variant /*variant*/, const fs::path& folder) {
  const Words javac = Words{require_program("javac", "default-jdk-headless"),
                            "-J-Duser.language=en", "-J-XX:-UsePerfData", "-nowarn"} +
                      source.flags;
  const std::string text = source_text(source.path);
  const auto build = [&] {
    compile_java(javac, text, folder);
    return std::string();
  };
  // With flags it may read other files, and javac gives no list of them.
  if (source.flags.empty()) {
    cached_build({identity_of(javac[0]) + text, build}, folder);
  } else {
    build();
  }
  return on_jvm({"-cp", folder, main_class_in(folder)});
}

Program build_kotlin(const Source& source, Variant /*variant*/, const fs::path& folder) {
  const std::string kotlinc = require_program("kotlinc", "kotlin");
  const std::string text = source_text(source.path);
  const auto build = [&] {
    write_file(folder / "Main.kt", text);
    return compile(Words{kotlinc, "-nowarn", folder / "Main.kt", "-include-runtime", "-d",
                         folder / "solution.jar"} +
                       source.flags,
                   folder);
  };
  if (source.flags.empty()) {
    cached_build({identity_of(kotlinc) + text, build}, folder);
  } else {
    build();
  }
  return on_jvm({"-jar", folder / "solution.jar"});
}

}  // namespace flipcheck
