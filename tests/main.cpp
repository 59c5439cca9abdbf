#include <gtest/gtest.h>

#include "harness/process/process.hpp"

int main(int argc, char** argv) {
  flipcheck::supervise_if_asked(argv);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
