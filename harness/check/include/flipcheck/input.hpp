// One input of a spec, and how its values become C++ ones.
#pragma once

#include <array>
#include <cstddef>
#include <iosfwd>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "detail/types.hpp"

namespace flipcheck {

class Input;

namespace check {

struct Node;

/// A number, a string, an array, a repeat or a row of an input. It must not outlive that input.
/// A conversion throws unless the type can hold all that the spec allows there.
class Value {
 public:
  /// `index` picks one item of an array.
  explicit Value(const Node& node, std::ptrdiff_t index = -1) : node_(&node), index_(index) {}

  template <class T>
  [[nodiscard]] T as() const;

  template <Readable T>
  operator T() const {
    return as<T>();
  }

  /// The values of a row, for a `type` that takes `count` of them. That is all of them, or all but
  /// the lengths of lists.
  void spread(const Node** values, std::size_t count, TypeName type) const;

 private:
  [[nodiscard]] Int integer(Int least, Int most, TypeName type) const;
  [[nodiscard]] long double real(int digits, TypeName type) const;
  [[nodiscard]] std::string_view string(TypeName type) const;
  [[nodiscard]] char letter(TypeName type) const;
  [[nodiscard]] Input row(TypeName type) const;
  [[nodiscard]] std::size_t size(TypeName type) const;
  [[nodiscard]] Value item(std::size_t index) const;
  /// A row of one value stands for that value.
  [[nodiscard]] Value unwrapped(TypeName type) const;

  template <class T, std::size_t... kAt>
  [[nodiscard]] T members(std::index_sequence<kAt...> /*positions*/) const {
    std::array<const Node*, sizeof...(kAt)> values{};
    spread(values.data(), values.size(), name_of<T>);
    if constexpr (TupleLike<T>) {
      return T{Value(*values[kAt]).template as<std::tuple_element_t<kAt, T>>()...};
    } else {
      return T{Value(*values[kAt])...};
    }
  }

  const Node* node_;
  std::ptrdiff_t index_;
};

}  // namespace check

/// The values of one input, or of one row of a repeat, by their names in the spec.
class Input {
 public:
  explicit Input(std::shared_ptr<const check::Node> row) : row_(std::move(row)) {}

  /// Converts to whatever it initialises, as in `int n = input["n"]`.
  [[nodiscard]] check::Value operator[](std::string_view name) const;

  template <class T>
  [[nodiscard]] T get(std::string_view name) const {
    return (*this)[name].template as<T>();
  }

  /// The rows of a repeat, a tree or a graph. `which` counts them from 0, where there are several.
  template <class Row = Input>
  [[nodiscard]] std::vector<Row> rows(int which = 0) const {
    return repeat(which).template as<std::vector<Row>>();
  }

  /// Whether the line that was chosen starts with this word, as "add" in `add x=1..9 | pop`.
  [[nodiscard]] bool is(std::string_view word) const;

  /// All of its values, in order.
  [[nodiscard]] check::Value values() const { return check::Value(*row_); }

  /// Writes each value with its name.
  friend std::ostream& operator<<(std::ostream& out, const Input& input);

 private:
  [[nodiscard]] check::Value repeat(int which) const;

  std::shared_ptr<const check::Node> row_;
};

template <class T>
T check::Value::as() const {
  using Limits = std::numeric_limits<T>;
  if constexpr (std::is_same_v<T, Input>) {
    return row(name_of<T>);
  } else if constexpr (std::is_same_v<T, char>) {
    return letter(name_of<T>);
  } else if constexpr (Integer<T>) {
    return static_cast<T>(integer(lowest_of<T>(), highest_of<T>(), name_of<T>));
  } else if constexpr (std::is_floating_point_v<T>) {
    return static_cast<T>(real(Limits::digits, name_of<T>));
  } else if constexpr (String<T>) {
    return T(string(name_of<T>));
  } else if constexpr (kIsVector<T>) {
    const Value list = unwrapped(name_of<T>);
    const std::size_t count = list.size(name_of<T>);
    T items;
    items.reserve(count);  // No more, so that a sanitizer sees a read past the end.
    for (std::size_t at = 0; at < count; ++at) {
      items.push_back(list.item(at).template as<typename T::value_type>());
    }
    return items;
  } else if constexpr (TupleLike<T>) {
    return members<T>(std::make_index_sequence<std::tuple_size<T>::value>());
  } else {
    static_assert(std::is_aggregate_v<T>,
                  "flipcheck can pass numbers, strings, vectors, tuples, plain structs and "
                  "flipcheck::Input. Wrap the function in one that takes those.");
    return members<T>(std::make_index_sequence<member_count<T>()>());
  }
}

}  // namespace flipcheck
