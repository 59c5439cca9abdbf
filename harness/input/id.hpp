// Identifiers of words and of fields. One kind cannot be used as the other, and no value means
// "none": that is std::optional's job.
#pragma once

#include <compare>
#include <cstdint>

namespace flipcheck::input {

template <class Kind>
class Id {
 public:
  constexpr Id() = default;
  constexpr explicit Id(std::uint32_t number) : number_(number) {}

  [[nodiscard]] constexpr std::uint32_t number() const { return number_; }
  constexpr Id operator+(int later) const { return Id(number_ + later); }
  constexpr Id operator-(int earlier) const { return Id(number_ - earlier); }
  constexpr int operator-(Id other) const { return static_cast<int>(number_ - other.number_); }
  constexpr bool operator==(const Id&) const = default;
  constexpr auto operator<=>(const Id& other) const { return number_ <=> other.number_; }

 private:
  std::uint32_t number_ = 0;
};

/// It belongs to one Text, and any other refuses it.
using WordId = Id<struct WordKind>;
/// It belongs to one InputModel, which numbers its fields from 0.
using FieldId = Id<struct FieldKind>;

/// The identifiers from `first` up to `after`, for a range-based loop.
template <class Identifier>
struct IdRange {
  struct Iterator {
    Identifier id;

    Identifier operator*() const { return id; }
    void operator++() { id = id + 1; }
    bool operator==(const Iterator&) const = default;
  };

  Identifier first;
  Identifier after;

  [[nodiscard]] Iterator begin() const { return {first}; }
  [[nodiscard]] Iterator end() const { return {after}; }
  [[nodiscard]] int size() const { return after - first; }
};

}  // namespace flipcheck::input
