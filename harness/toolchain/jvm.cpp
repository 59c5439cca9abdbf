// Java and Kotlin.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <tuple>

#include "harness/base/text.hpp"
#include "harness/toolchain/build_cache.hpp"
#include "harness/toolchain/builders.hpp"
#include "harness/toolchain/compile.hpp"

namespace flipcheck {
namespace {

/// Every byte is valid Latin-1, so comments in any other encoding compile too.
std::string encoding_of(std::string text) {
  std::erase_if(text, [](unsigned char byte) { return std::iscntrl(byte) != 0; });
  return printable(text) == text ? "UTF-8" : "ISO-8859-1";
}

/// A source keeps its own name where Java allows that, as judges run the class of that name.
std::string class_name_for(const fs::path& source, const std::string& text) {
  const std::string stem = source.stem();
  const auto fits = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
  const bool is_name = std::all_of(stem.begin(), stem.end(), fits) && stem[0] > '9';
  return is_name && !contains(text, "public class Main") ? stem : "Main";
}

void compile_java(const Words& javac, const Source& source, const fs::path& folder) {
  const std::string text = source_text(source.path);
  const auto compile_as = [&](const fs::path& file) {
    write_file(file, text);
    compile(javac + Words{"-encoding", encoding_of(text), "-cp", folder, "-d", folder, file},
            folder);
  };
  const fs::path guess = folder / (class_name_for(source.path, text) + ".java");
  try {
    compile_as(guess);
  } catch (const CompileError& error) {
    // A public class decides the file's name, and javac tells which.
    constexpr std::string_view kAdvice = "should be declared in a file named ";
    const std::string message = error.what();
    const std::size_t at = message.find(kAdvice);
    if (at == std::string::npos) throw;
    fs::remove(guess);
    const std::string rest = message.substr(at + kAdvice.size());
    compile_as(folder / fs::path(words_of(rest).at(0)).filename());
  }
}

/// A pasted library may have a main of its own, so the class that a file is named for comes first.
std::string main_class_in(const fs::path& folder, const Source& source) {
  constexpr int kJava25 = 69;  // The first version of class files whose main needs no parameters.
  std::set<std::tuple<bool, bool, bool, bool, std::string>> names;  // The likeliest first.
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() != ".class") continue;
    const std::string bytes = read_file(entry.path());
    const bool has_parameters = contains(bytes, "([Ljava/lang/String;)V");
    if (!contains(bytes, "\x04main") || (!has_parameters && bytes.at(7) < kJava25)) continue;
    const std::string stem = entry.path().stem();
    names.emplace(
        !source.grader || source.grader->stem() != stem, !has_parameters,
        !fs::exists(folder / (stem + ".java")), stem != "Main",
        replaced(entry.path().lexically_relative(folder).replace_extension().string(), "/", "."));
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
  Words flags = source.flags;
  if (!source.include_folders.empty()) {
    const Words folders(source.include_folders.begin(), source.include_folders.end());
    flags = flags + Words{"-sourcepath", fmt::format("{}", fmt::join(folders, ":"))};
  }
  if (source.grader) flags.push_back(*source.grader);
  const Words javac = Words{require_program("javac", "default-jdk-headless"),
                            "-J-Duser.language=en", "-J-XX:-UsePerfData", "-nowarn"} +
                      flags;
  const auto build = [&] {
    compile_java(javac, source, folder);
    return std::string();
  };
  // With flags it may read other files, and javac gives no list of them.
  if (flags.empty()) {
    const std::string name = source.path.filename();
    cached_build({identity_of(javac[0]) + name + source_text(source.path), build}, folder);
  } else {
    build();
  }
  return on_jvm({"-cp", folder, main_class_in(folder, source)});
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
