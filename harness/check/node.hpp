// What stands behind an Input and a Value: what the reader found, in the shape of its spec.
#pragma once

#include <flipcheck/input.hpp>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "harness/base/error.hpp"
#include "harness/spec/spec.hpp"

namespace flipcheck::check {

/// A function asks for something that the spec does not have. That is no fault in what it computes.
struct Misfit : Error {
  explicit Misfit(const std::string& message) : Error(message) { latest = message; }

  /// The function may catch the exception, and so the message is kept here too.
  static inline std::string latest;
};

struct ParsedInput;

/// A number in units of its field's last decimal place, or a string.
struct Item {
  Int number = 0;
  std::string_view letters{};
};

struct Node {
  enum class Kind { single, array, repeat, row };

  Kind kind = Kind::row;
  const ParsedInput* whole = nullptr;
  /// As it is written in the spec. A row has its repeat's text.
  std::string_view text{};
  /// It is null for a repeat or a row.
  const spec::Field* field = nullptr;
  Item single{};
  std::vector<Item> items{};
  /// A repeat's rows, or a row's values. Those of a line that was chosen count as the row's own.
  std::vector<Node> parts{};
  /// The expression that counts its items, rows or letters, if it has just one.
  const spec::Expression* count = nullptr;
  /// The steps of a row, and of the first line that it chose.
  const spec::Block* block = nullptr;
  const spec::Block* chosen = nullptr;

  /// The word that a row's chosen line starts with, or nothing.
  [[nodiscard]] std::string_view word() const { return chosen ? leading_word(*chosen) : ""; }

  static std::string_view leading_word(const spec::Block& line) {
    const auto* const word = std::get_if<spec::Word>(&line.front().what);
    return word != nullptr ? std::string_view(word->text) : "";
  }
};

/// The nodes point into the spec and the text.
struct ParsedInput : std::enable_shared_from_this<ParsedInput> {
  std::shared_ptr<const spec::Spec> spec;
  std::string text;
  Node root;
};

}  // namespace flipcheck::check
