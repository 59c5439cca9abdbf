#include "harness/base/text_decoder.hpp"

#include <gtest/gtest.h>

#include <string>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

using namespace std::string_literals;

/// The text of a file that arrives `size` bytes at a time, or the message that refuses it.
std::string decoded(std::string bytes, std::size_t size) try {
  TextDecoder decoder("a.txt", [&] {
    std::string piece = bytes.substr(0, size);
    bytes.erase(0, size);
    return piece;
  });
  std::string text;
  for (std::string piece; !(piece = decoder.next()).empty();) text += piece;
  return text;
} catch (const FileError& error) {
  return error.what();
}

TEST(TextDecoder, FollowsTheMarkWhereverThePiecesEnd) {
  for (const std::size_t size : {1, 2, 3, 100}) {
    EXPECT_EQ(decoded("\xEF\xBB\xBFz\n", size), "z\n");
    EXPECT_EQ(decoded("\xFF\xFEz\0\x3D\xD8\x00\xDE\n\0"s, size), "z\U0001F600\n");
    EXPECT_EQ(decoded("\xFE\xFF\0z\xD8\x3D\xDE\x00\0\n"s, size), "z\U0001F600\n");
    EXPECT_EQ(decoded("\xFF\xFE", size), "");
  }
}

TEST(TextDecoder, KeepsEveryByteOfAFileWithNoMark) {
  for (const std::string& bytes : {""s, "7"s, "\0\0\0"s, "\xEF\xBB"s, "caf\xE9 \x96\xFF\0"s}) {
    EXPECT_EQ(decoded(bytes, 1), bytes);
  }
}

TEST(TextDecoder, NamesTheLineAndTheCauseOfWhatItCannotRead) {
  const auto expect_refusal = [](const std::string& bytes, const char* place, const char* cause) {
    for (const std::size_t size : {1, 100}) {
      const std::string message = decoded(bytes, size);
      EXPECT_TRUE(message.starts_with(place) && contains(message, cause)) << message;
    }
  };
  expect_refusal("z\0\n\0"s, "a.txt:1: ", "UTF-16 with no byte-order mark");
  expect_refusal("\0z\0\n"s, "a.txt:1: ", "UTF-16 with no byte-order mark");
  expect_refusal("\xFF\xFEz\0\n\0\x1A"s, "a.txt:2: ", "odd number of bytes");
  expect_refusal("\xFF\xFE\n\0\n\0\x3D\xD8z\0"s, "a.txt:3: ", "broken sequence");
  expect_refusal("\xFF\xFEz\0\x3D\xD8"s, "a.txt:1: ", "middle of a character");
}

TEST(TextDecoder, GivesAShortFirstLineBeforeItAsksForMore) {
  int pieces = 0;
  TextDecoder decoder("a.txt", [&] { return ++pieces == 1 ? "1\n" : ""; });
  EXPECT_EQ(decoder.next(), "1\n");
  EXPECT_EQ(pieces, 1);
}

}  // namespace
}  // namespace flipcheck
