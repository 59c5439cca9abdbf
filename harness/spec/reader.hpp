// Holds an input to a spec.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "harness/spec/spec.hpp"

namespace flipcheck::spec {

/// Lenient reading allows extra blanks, CRLF, and missing or extra line ends at the end.
enum class Spacing { strict, lenient };

struct Violation {
  std::int64_t line;
  /// Printable, and names the limit.
  std::string message;
};

/// Is told what the reader finds, in the order of the input. `slots` holds the values so far, and
/// must be left as it was. What it has been told is void if the input turns out to be invalid.
class Listener {
 public:
  virtual ~Listener() = default;

  virtual void keyword() {}
  /// A number in units of the field's last decimal place, with no `letters`; or a string's length.
  virtual void value(int /*slot*/, Int /*number*/, std::string_view /*letters*/, Slots& /*slots*/) {
  }
  virtual void array_begins(int /*slot*/, std::int64_t /*items*/, Slots& /*slots*/) {}
  virtual void rows_begin(const Repeat& /*repeat*/, std::int64_t /*rows*/) {}
  /// A row starts, or the last has ended, after this many lines. Only two empty rows are told.
  virtual void row_boundary(std::int64_t /*lines*/) {}
  virtual void rows_end(const Repeat& /*repeat*/, Slots& /*slots*/) {}
  /// The nth line of a choice is tried. If it is then refused, all that followed this is void.
  virtual void line_tried(const Choice& /*choice*/, std::size_t /*nth*/) {}
  virtual void line_refused() {}
};

std::optional<Violation> violation_in(const Spec& spec, std::string_view input, Spacing spacing,
                                      Listener* listener = nullptr);

/// Reads leniently, and lets the input pass any limit that a narrowed spec may have added: ranges,
/// letters, orders and conditions. Lines, counts, keywords, the kinds of the words and the
/// numbering of vertices and permutations must still be the spec's.
std::optional<Violation> violation_of_layout(const Spec& spec, std::string_view input);

}  // namespace flipcheck::spec
