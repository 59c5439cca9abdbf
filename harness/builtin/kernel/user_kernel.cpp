#include "harness/builtin/kernel/user_kernel.hpp"

#include <fmt/format.h>

#include <array>

#include "harness/base/resources.hpp"
#include "harness/base/text.hpp"
#include "harness/toolchain/build_cache.hpp"
#include "harness/toolchain/compile.hpp"

namespace flipcheck {
namespace {

std::shared_ptr<const ScratchFolder> driver_object(const std::string& compiler) {
  const std::string source = resource("kernel/driver.cpp");
  auto folder = new_build_folder();
  const auto build = [&, &path = folder->path()] {
    write_file(path / "driver.cpp", source);
    return compile({compiler, "-O2", "-std=c++17", "-DNDEBUG", "-fPIE", "-c", path / "driver.cpp",
                    "-o", path / "driver.o"},
                   path);
  };
  cached_build({identity_of(compiler) + source, build}, folder->path());
  return folder;
}

}  // namespace

UserKernel::UserKernel(const fs::path& source, const std::string& flags) {
  read_file(source, Decoding::bytes, 64 * kMebibyte);  // For the error, if it cannot be read.
  const bool c = source.extension() == ".c";
  const std::string linker = require_program("g++", "g++");
  const std::string object = folder_.path() / "kernel.o";
  const Words extra = shell_words(flags, "--flags");

  // An engine's file often has a main of its own.
  Words compiling{c ? require_program("gcc", "gcc") : linker, c ? "-std=gnu17" : "-std=gnu++20",
                  "-O2", "-fPIE", "-Dmain=flipcheck_unused_main"};
  compiling.insert(compiling.end(), extra.begin(), extra.end());
  compiling.insert(compiling.end(),
                   {"-c", "-o", object, "-x", c ? "c" : "c++", fs::absolute(source)});
  try {
    // These run in the user's folder, where relative paths among the flags start.
    compile(compiling, folder_.path());
    const auto driver = driver_object(linker);
    Words linking{linker, "-o", folder_.path() / "driver", driver->path() / "driver.o", object};
    linking.insert(linking.end(), extra.begin(), extra.end());
    compile(linking, folder_.path());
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
                .limits = {.seconds = cpu_seconds, .patience = cpu_seconds + 0.3},
                .folder = folder_.path(),
                .environment = {"ASAN_OPTIONS=detect_leaks=0", "UBSAN_OPTIONS=halt_on_error=1"},
                .fixed_addresses = true};
  launch.words.insert(launch.words.end(), task.begin(), task.end());
  return run(launch, input);
}

}  // namespace flipcheck
