// What the samples show of each field, in the spec's words: its range or letters, and its rules.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/infer/spec_text.hpp"

namespace flipcheck::infer {

class SpecValues {
 public:
  /// `names` has those of the fields that are written so far, which alone may bound another.
  SpecValues(const InferredModel& model, std::span<const Document> samples, Detail detail,
             const std::map<FieldId, std::string>& names)
      : model_(model), samples_(samples), with_rules_(detail == Detail::rules), names_(names) {}

  /// What follows the "=", such as "1..n distinct" or "[a-z]{n}".
  [[nodiscard]] std::string limits(FieldId id) const;
  /// For a comment, such as "3..43, distinct". It has the rules that may hold by chance.
  [[nodiscard]] std::string seen(FieldId id) const;

  /// "perm(n)" or "parents(n)", if the array is one.
  [[nodiscard]] std::optional<std::string> labelling(FieldId id) const;
  /// "tree(n)" or "graph(n,m,simple)", if the repeated lines start with the ends of edges.
  [[nodiscard]] std::optional<std::string> graph(const Part& repeat) const;
  /// The t of an input that is a count and then as many tests of several lines.
  [[nodiscard]] std::optional<FieldId> count_of_tests() const;
  /// Whether it is the r of "l r".
  [[nodiscard]] bool ends_range(FieldId id) const;
  /// "2*n+1". Without a count, it is the length of the field's lists, if they all have the same.
  [[nodiscard]] std::optional<std::string> count(const Size& size, List::Of of, FieldId id) const;

 private:
  /// A rule that the samples obey is likely if random values would seldom do so.
  enum class Evidence { broken, possible, likely };

  [[nodiscard]] std::string range(FieldId id) const;
  [[nodiscard]] std::optional<FieldId> upper_limit(FieldId id) const;
  [[nodiscard]] std::string letters(FieldId id) const;
  [[nodiscard]] std::string length(FieldId id) const;
  [[nodiscard]] Evidence sorted(FieldId id) const;
  [[nodiscard]] Evidence distinct(FieldId id) const;
  [[nodiscard]] std::optional<FieldId> vertices_of(const Part& repeat) const;
  [[nodiscard]] std::string labels(FieldId count, Real lowest) const;
  [[nodiscard]] std::vector<Word> words_of(FieldId id) const;
  [[nodiscard]] std::vector<std::vector<Real>> runs_of(FieldId id) const;

  const InferredModel& model_;
  std::span<const Document> samples_;
  bool with_rules_;
  const std::map<FieldId, std::string>& names_;
};

}  // namespace flipcheck::infer
