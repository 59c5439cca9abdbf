// Writes a function's result for a person to read.
#pragma once

#include <ostream>

#include "types.hpp"

namespace flipcheck::check {

void show_integer(std::ostream& out, Int number);
void show_integer(std::ostream& out, Unsigned number);
/// With as many digits as tell it from its neighbours.
void show_real(std::ostream& out, double number);
void show_string(std::ostream& out, std::string_view text, char quote);

template <class T>
void show(std::ostream& out, const T& value) {
  const char* separator = "";
  [[maybe_unused]] const auto show_next = [&](const auto& item) {
    check::show(out << separator, item);
    separator = ", ";
  };
  if constexpr (std::is_same_v<T, bool>) {
    out << (value ? "true" : "false");
  } else if constexpr (std::is_same_v<T, char>) {
    show_string(out, {&value, 1}, '\'');
  } else if constexpr (Integer<T> || std::is_enum_v<T>) {
    show_integer(out, std::conditional_t<std::is_same_v<T, Unsigned>, Unsigned, Int>(value));
  } else if constexpr (std::is_floating_point_v<T>) {
    show_real(out, static_cast<double>(value));
  } else if constexpr (String<T>) {
    show_string(out, value, '"');
  } else if constexpr (requires { out << value; }) {
    out << value;
  } else if constexpr (requires { value.begin() != value.end(); }) {
    out << '[';
    for (const auto& item : value) show_next(item);
    out << ']';
  } else if constexpr (TupleLike<T>) {
    out << '(';
    std::apply([&](const auto&... members) { (show_next(members), ...); }, value);
    out << ')';
  } else if constexpr (requires { value.has_value() ? &*value : nullptr; }) {
    value.has_value() ? show_next(*value) : void(out << "nothing");
  } else {
    out << "(a value with no operator<<)";
  }
}

}  // namespace flipcheck::check
