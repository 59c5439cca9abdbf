// What is known of a problem's inputs. spec/ builds a model from a spec, infer/ guesses one from
// samples, and the passes of shrink/ work on either. docs/shrinking.md has the picture.
#pragma once

#include <optional>
#include <string>

#include "harness/input/document.hpp"
#include "harness/input/edit.hpp"
#include "harness/input/field.hpp"

namespace flipcheck::input {

class InputModel {
 public:
  virtual ~InputModel() = default;

  [[nodiscard]] virtual IdRange<FieldId> fields() const = 0;
  [[nodiscard]] virtual const Field& field(FieldId id) const = 0;

  /// Nothing if the text does not have the layout.
  [[nodiscard]] virtual std::optional<Document> read(const Text& text) const = 0;
  /// Mends what an edit has broken, as far as the model knows how: ranges, order and lengths.
  virtual void repair(Edit& /*edit*/) const {}
  /// Whether the input breaks nothing that the model knows of.
  [[nodiscard]] virtual bool admits(const std::string& input) const = 0;
  /// Takes in one more valid input, which may correct a guess.
  virtual void learn(const Document& /*document*/) {}

  /// The input that an edit gives, once it is repaired.
  [[nodiscard]] std::string written(Edit edit) const;

  [[nodiscard]] bool is_index(FieldId id, FieldId count) const;
  /// Whether it gives the size of a list, or a number of vertices.
  [[nodiscard]] bool is_count(FieldId id) const;
  /// Whether it is the r of "l r", where l <= r.
  [[nodiscard]] bool ends_range(FieldId id) const;
  /// The u of the lines of "u v" that are likeliest to be edges among `count` vertices.
  [[nodiscard]] std::optional<FieldId> edges_within(FieldId count) const;
};

}  // namespace flipcheck::input
