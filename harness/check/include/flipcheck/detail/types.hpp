// The kinds of C++ type that can be read from an input, or shown.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

namespace flipcheck::check {

__extension__ using Int = __int128;
__extension__ using Unsigned = unsigned __int128;

/// Gives the compiler's own words for a type, as "... [with T = int]". Only messages call it.
using TypeName = const char* (*)();

template <class T>
const char* name_of() {
  return __PRETTY_FUNCTION__;
}

/// The standard library counts the 128-bit types as integers only in the GNU dialects.
template <class T>
concept Integer = std::is_integral_v<T> || std::is_same_v<T, Int> || std::is_same_v<T, Unsigned>;

template <class T>
concept String = std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>;

template <class T>
concept TupleLike = std::is_integral_v<decltype(std::tuple_size<T>::value)>;

template <class T>
inline constexpr bool kIsVector = false;
template <class T>
inline constexpr bool kIsVector<std::vector<T>> = true;

template <class T>
concept Readable = Integer<T> || std::is_floating_point_v<T> || String<T> || kIsVector<T>;

/// No bound of a spec needs more than 126 bits.
template <Integer T>
constexpr Int highest_of() {
  if (std::is_same_v<T, bool>) return 1;
  const int bits = sizeof(T) == sizeof(Int) ? 126 : 8 * int{sizeof(T)} - (T(-1) > T(0) ? 0 : 1);
  return (Int{1} << bits) - 1;
}

template <Integer T>
constexpr Int lowest_of() {
  return T(-1) > T(0) ? 0 : -highest_of<T>() - 1;
}

struct AnyMember {
  template <class T>
  operator T() const;
};

/// A plain struct has as many members as the most initialisers that it takes.
template <class Struct, class... Members>
constexpr std::size_t member_count() {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
  if constexpr (requires { Struct{Members{}..., AnyMember{}}; }) {
    return member_count<Struct, Members..., AnyMember>();
  } else {
    return sizeof...(Members);
  }
#pragma GCC diagnostic pop
}

}  // namespace flipcheck::check
