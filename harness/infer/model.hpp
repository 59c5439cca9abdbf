// A model that is guessed from valid inputs: a format, and for each field its range and whether it
// points into a list.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/infer/format.hpp"

namespace flipcheck::infer {

class InferredModel : public input::InputModel {
 public:
  /// The samples must fit the format.
  InferredModel(Format format, std::span<const Text> samples);

  [[nodiscard]] input::IdRange<FieldId> fields() const override {
    return {FieldId(0), FieldId(format_.fields.size())};
  }
  [[nodiscard]] const InferredField& field(FieldId id) const override {
    return format_.fields[id.number()];
  }
  [[nodiscard]] std::optional<Document> read(const Text& text) const override;
  /// It admits everything, and so leaves the question to a validator.
  [[nodiscard]] bool admits(const std::string& /*input*/) const override { return true; }
  /// One more input may show that a number was within a count by chance.
  void learn(const Document& document) final;

  [[nodiscard]] const Format& format() const { return format_; }
  /// Those that fit.
  [[nodiscard]] std::vector<Document> read_all(std::span<const Text> texts) const;

 private:
  InferredField& at(FieldId id) { return format_.fields[id.number()]; }
  void find_text(FieldId id, std::span<const Document> samples);
  [[nodiscard]] bool stays_within(FieldId id, FieldId count) const;
  [[nodiscard]] bool fills(FieldId id, FieldId count) const;
  [[nodiscard]] bool partner_fills(FieldId id, FieldId count) const;
  void find_limits(FieldId id);
  void find_bases();

  Format format_;
};

}  // namespace flipcheck::infer
