#include "harness/engine/input_size.hpp"

#include <algorithm>
#include <functional>

namespace flipcheck {

void InputSize::include(const InputSize& other) {
  for (int measure = 0; measure < kMeasures; ++measure) {
    of[measure] = std::max(of[measure], other.of[measure]);
  }
}

bool InputSize::is_within(const InputSize& other) const {
  return std::equal(of.begin(), of.end(), other.of.begin(), std::less_equal());
}

InputSize size_of_input(std::string_view text) {
  // A longer run of digits is a string, such as one of 0 and 1.
  constexpr std::size_t kMostDigits = 19;
  InputSize size;
  auto& of = size.of;
  int next_of_first_line = InputSize::first_number;
  double in_line = 0;
  for (std::size_t at = 0; at < text.size();) {
    if (text[at] == '\n') {
      in_line = 0;
      next_of_first_line = InputSize::kMeasures;
    }
    const std::size_t start = at;
    if (text[at] == '-') ++at;
    double number = 0;
    for (; at < text.size() && text[at] >= '0' && text[at] <= '9'; ++at) {
      number = 10 * number + (text[at] - '0');
    }
    const std::size_t digits = at - start;
    const bool is_number = digits > 0 && digits <= kMostDigits;
    while (at < text.size() && static_cast<unsigned char>(text[at]) > ' ') ++at;
    if (at == start) {
      ++at;
      continue;
    }
    const double items = is_number ? 1 : static_cast<double>(at - start);
    of[InputSize::items] += items;
    of[InputSize::longest_line] = std::max(of[InputSize::longest_line], in_line += items);
    if (!is_number) continue;
    of[InputSize::largest_number] = std::max(of[InputSize::largest_number], number);
    if (next_of_first_line < InputSize::kMeasures) of[next_of_first_line++] = number;
  }
  return size;
}

}  // namespace flipcheck
