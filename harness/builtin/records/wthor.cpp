// WTHOR .wtb files: a 16-byte header, then 68 bytes a game. Numbers are little-endian.
#include <fmt/format.h>

#include "harness/base/text.hpp"
#include "harness/builtin/records/formats.hpp"

namespace flipcheck::records {
namespace {

constexpr std::size_t kHeaderSize = 16;
constexpr std::size_t kCountOffset = 4;
constexpr std::size_t kBoardSizeOffset = 12;
constexpr std::size_t kGameSize = 68;
constexpr std::size_t kScoreOffset = 6;
constexpr std::size_t kMovesOffset = 8;

int byte_at(std::string_view bytes, std::size_t offset) {
  return static_cast<unsigned char>(bytes[offset]);
}

/// A header starts with the century, year, month and day on which the file was made.
bool is_dated(std::string_view header) {
  const auto within = [&](std::size_t offset, int least, int most) {
    return byte_at(header, offset) >= least && byte_at(header, offset) <= most;
  };
  return within(0, 19, 21) && within(1, 0, 99) && within(2, 1, 12) && within(3, 1, 31);
}

void check_header(std::string_view bytes) {
  if (bytes.size() < kHeaderSize) {
    throw BadFile(
        fmt::format("truncated: expected a WTHOR header of 16 bytes, found {}", bytes.size()));
  }
  const int board_size = byte_at(bytes, kBoardSizeOffset);
  if (board_size != 0 && board_size != 8) {  // Old files have 0 for 8.
    throw BadFile(fmt::format("expected a board size of 8 at byte 12, found {}", board_size));
  }
  std::uint64_t games = 0;
  for (std::size_t byte = 4; byte-- > 0;) games = games << 8 | byte_at(bytes, kCountOffset + byte);
  const std::uint64_t size = kHeaderSize + games * kGameSize;
  // Some programs leave the date out, and then only games that fit the size show what the file is.
  if (!is_dated(bytes) && games == 0) {
    throw BadFile("expected text, or a WTHOR header that starts with a date, found other bytes");
  }
  if (bytes.size() == size) return;
  throw BadFile(fmt::format("{}: the header declares {}, so expected {}, found {}",
                            bytes.size() < size ? "truncated" : "oversized", counted(games, "game"),
                            counted(size, "byte"), grouped(bytes.size())));
}

}  // namespace

void read_wthor(std::string_view bytes, const Visit& visit) {
  check_header(bytes);
  for (bytes.remove_prefix(kHeaderSize); !bytes.empty(); bytes.remove_prefix(kGameSize)) {
    Record record{.scores = {{StoredScore::Kind::black_count, byte_at(bytes, kScoreOffset)}}};
    std::string_view moves = bytes.substr(kMovesOffset, kGameSize - kMovesOffset);
    moves = moves.substr(0, moves.find_last_not_of('\0') + 1);
    for (std::size_t index = 0; index < moves.size(); ++index) {
      const int move = byte_at(moves, index);
      record.plies.push_back({reference::Square{move / 10, move % 10}});
    }
    visit(record);
  }
}

}  // namespace flipcheck::records
