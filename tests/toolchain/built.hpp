// For tests that build a program from its text, with a cache of their own.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

#include "harness/toolchain/program.hpp"

namespace flipcheck {

class BuiltTest : public testing::Test {
 protected:
  void SetUp() override { setenv("XDG_CACHE_HOME", BUILD_FOLDER "/tests/cache", 1); }

  [[nodiscard]] fs::path write(const std::string& name, std::string_view text) const {
    fs::remove(scratch_.path() / name);  // A source that has been built is protected.
    write_file(scratch_.path() / name, text);
    return scratch_.path() / name;
  }

  [[nodiscard]] Program build(const std::string& name, std::string_view text,
                              Variant variant = Variant::plain) const {
    return build_program({write(name, text)}, variant);
  }

  [[nodiscard]] flipcheck::Run run_once(const Program& program, std::string_view input = "",
                                        Start start = Start::fresh,
                                        const Words& arguments = {}) const {
    Launch launch = launch_of(program, limits_, arguments, start);
    launch.folder = scratch_.path();
    return run(launch, input);
  }

  ScratchFolder scratch_;
  Limits limits_{.seconds = 20, .memory_mib = 512, .output_mib = 16};
};

}  // namespace flipcheck
