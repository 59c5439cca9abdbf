// Every build replays the fuzzers' corpus, with or without libFuzzer.
#include <gtest/gtest.h>

#include <set>

#include "fuzz/targets.hpp"
#include "harness/base/text.hpp"

namespace flipcheck::fuzz {
namespace {

TEST(FuzzCorpus, PassesEveryTarget) {
  for (const Target& target : targets()) {
    const fs::path folder = fs::path(SOURCE_FOLDER) / "corpus/fuzz" / target.name;
    // A new problem has no seeds yet, and is fuzzed from its samples.
    EXPECT_TRUE(fs::exists(folder) || target.name.starts_with("parse_") ||
                target.name.starts_with("play_"))
        << folder;
    EXPECT_EQ(target.check(""), Fault()) << target.name;
    if (!fs::exists(folder)) continue;
    for (const auto& seed : fs::directory_iterator(folder)) {
      EXPECT_EQ(target.check(read_file(seed.path())), Fault()) << seed.path();
    }
  }
}

TEST(FuzzCorpus, CMakeBuildsEveryTarget) {
  const std::string listed = read_file(BUILD_FOLDER "/fuzz/targets.txt");
  std::set<std::string> built;
  for (const std::string_view name : words_of(listed)) built.emplace(name);
  std::set<std::string> defined;
  for (const Target& target : targets()) defined.insert(target.name);
  EXPECT_EQ(built, defined);
}

}  // namespace
}  // namespace flipcheck::fuzz
