#include "harness/toolchain/named_files.hpp"

namespace flipcheck {

Run run_with_files(const Launch& launch, std::string_view input, const std::string& name) {
  if (name.empty()) return run(launch, input);
  const fs::path output = launch.folder / (name + ".out");
  write_file(launch.folder / (name + ".in"), input);
  fs::remove(output);
  Run done = run(launch, input);
  if (!fs::is_regular_file(output)) return done;
  const std::size_t most = launch.limits.output_mib * kMebibyte;
  if (fs::file_size(output) > most) {
    done.end = Run::End::output_limit;
  } else {
    done.output = read_file(output, Decoding::bytes, most);
  }
  return done;
}

}  // namespace flipcheck
