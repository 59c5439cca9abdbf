// Holds an input to a spec.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/spec/spec.hpp"

namespace flipcheck::spec {

/// Lenient reading allows extra blanks, CRLF, a BOM, and missing or extra line ends at the end.
enum class Spacing { strict, lenient };

struct Violation {
  std::int64_t line;
  /// Printable, and names the limit.
  std::string message;
};

/// What a field, a repeat or a choice has in one input, or else one row: a block's values in order.
struct Value {
  /// Of a field or a choice.
  int slot = kRoomSlot;
  const Repeat* repeat = nullptr;
  /// A number, a string's length, or the line that was chosen.
  Int number = 0;
  /// An array's numbers, or a string's letters.
  std::vector<Int> items{};
  /// A repeat's rows, an array's strings, or the values of a row or a chosen line.
  std::vector<Value> parts{};
};

/// How much work an input may be.
struct Extent {
  /// Numbers and letters.
  std::int64_t items = 0;
  std::int64_t longest_list = 0;
  /// Of the numbers that are neither sizes nor indices.
  Int largest_number = 0;
};

struct Reading {
  std::optional<Violation> violation{};
  Extent extent{};
};

/// Fills `values` too, if it is given. They point into `spec`.
Reading read(const Spec& spec, std::string_view input, Spacing spacing, Value* values = nullptr);

}  // namespace flipcheck::spec
