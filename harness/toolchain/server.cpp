#include "harness/toolchain/server.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/base/resources.hpp"
#include "harness/base/text.hpp"
#include "harness/toolchain/build_cache.hpp"
#include "harness/toolchain/compile.hpp"

namespace flipcheck {
namespace {

std::vector<Resource> server_sources() {
  std::vector<Resource> sources = resources_in("harness/toolchain/server/", "");
  sources.push_back(resources_in("harness/process/", "protocol.h").at(0));
  return sources;
}

}  // namespace

std::string server_version() {
  std::string text;
  for (const Resource& source : server_sources()) text += source.bytes;
  return std::to_string(hash_of(text));
}

void build_server(const Words& compiler, const Words& flags, const fs::path& file) {
  // A worker calls memcpy while the program's memory is read-only, so -fno-plt binds it at once.
  // Its time goes to the kernel and to memcpy, so -O0 loses nothing.
  const Words command = compiler + Words{"-O0", "-w", "-fPIC", "-fno-plt", "-x", "c"} + flags;
  const auto build = [&] {
    const auto sources = new_build_folder();
    const fs::path& root = sources->path();
    for (const Resource& source : server_sources()) write_file(root / source.path, source.bytes);
    return compile(
        command + Words{"-I", root, root / "harness/toolchain/server/server.c", "-o", file}, root);
  };
  fs::create_directories(file.parent_path());
  cached_build(
      {fmt::format("{} {} {}", identity_of(compiler[0]), command, server_version()), build},
      file.parent_path());
}

}  // namespace flipcheck
