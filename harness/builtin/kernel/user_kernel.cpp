#include "harness/builtin/kernel/user_kernel.hpp"

#include <fmt/format.h>

#include <array>

#include "harness/base/resources.hpp"
#include "harness/base/text.hpp"
#include "harness/toolchain/build_cache.hpp"

namespace flipcheck {
namespace {

using Words = std::vector<std::string>;

Words split_flags(const std::string& flags) {
  Words words(1);
  char quote = 0;
  for (const char c : flags) {
    if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else if (quote == 0 && (c == ' ' || c == '\t' || c == '\n')) {
      words.emplace_back();
    } else {
      words.back() += c;
    }
  }
  if (quote != 0) throw Error("--flags: expected a closing quote");
  std::erase(words, "");
  return words;
}

fs::path driver_object(const std::string& compiler) {
  const std::string source = resource("kernel/driver.cpp");
  return cached_build(
             identity_of(compiler) + source,
             [&](const fs::path& folder) {
               write_file(folder / "driver.cpp", source);
               compile({{compiler, "-O2", "-std=c++17", "-DNDEBUG", "-fPIE", "-c", "driver.cpp"}},
                       folder);
             }) /
         "driver.o";
}

}  // namespace

UserKernel::UserKernel(const fs::path& source, const std::string& flags) {
  read_file(source, Decoding::bytes, 64 * kMebibyte);  // For the error, if it cannot be read.
  const bool c = source.extension() == ".c";
  const std::string linker = require_program("g++", "g++");
  const std::string object = folder_.path() / "kernel.o";
  const Words extra = split_flags(flags);

  // An engine's file often has a main of its own.
  Words compiling{c ? require_program("gcc", "gcc") : linker, c ? "-std=gnu17" : "-std=gnu++20",
                  "-O2", "-fPIE", "-Dmain=flipcheck_unused_main"};
  compiling.insert(compiling.end(), extra.begin(), extra.end());
  compiling.insert(compiling.end(),
                   {"-c", "-o", object, "-x", c ? "c" : "c++", fs::absolute(source)});
  try {
    // These run in the user's folder, where relative paths among the flags start.
    compile({compiling}, {});
    Words linking{linker, "-o", folder_.path() / "driver", driver_object(linker), object};
    linking.insert(linking.end(), extra.begin(), extra.end());
    compile({linking}, {});
  } catch (const CompileError& error) {
    throw Error(fmt::format("{} does not build:\n{}", source.string(), abridged(error.what(), 40)));
  }
}

Run UserKernel::perform(const Words& task, std::span<const Query> queries,
                        double cpu_seconds) const {
  std::string input;
  for (const Query& query : queries) {
    const std::array<Bitboard, 3> words{query.mover, query.opponent,
                                        static_cast<Bitboard>(query.square)};
    input.append(reinterpret_cast<const char*>(words.data()), sizeof words);
  }
  Launch launch{.words = {folder_.path() / "driver"},
                .folder = folder_.path(),
                .environment = {"ASAN_OPTIONS=detect_leaks=0", "UBSAN_OPTIONS=halt_on_error=1"},
                .cpu_seconds = cpu_seconds,
                .wall_seconds = cpu_seconds + 0.3,
                .resident = 4096 * kMebibyte,
                .fixed_addresses = true};
  launch.words.insert(launch.words.end(), task.begin(), task.end());
  return run(launch, input);
}

}  // namespace flipcheck
