// A FLIPCHECK declaration as the library sees it, without the types of its functions.
#pragma once

#include <iosfwd>
#include <memory>
#include <string>

#include "../input.hpp"

namespace flipcheck::check {

enum class Side { fast, naive };

/// One function with its own copy of the arguments and, once it has run, its result.
class Call {
 public:
  virtual ~Call() = default;
  virtual void run() = 0;
  virtual void show_result(std::ostream& out) const = 0;
  /// Whether it leaves its arguments as they were, so that it may run again.
  [[nodiscard]] virtual bool can_run_again() const = 0;
};

/// What the macro was given.
struct Written {
  const char* name;
  std::string spec;
  const char* file;
  int line;
  /// As in "fast_gap, naive_gap".
  const char* functions;
};

class Declaration {
 public:
  /// Adds it to the program's checks.
  explicit Declaration(Written text);
  Declaration(const Declaration&) = delete;
  Declaration& operator=(const Declaration&) = delete;
  virtual ~Declaration() = default;

  [[nodiscard]] virtual std::unique_ptr<Call> bind(Side side, const Input& input) const = 0;
  [[nodiscard]] virtual bool agree(const Input& input, const Call& fast,
                                   const Call& naive) const = 0;

  const Written written;
};

}  // namespace flipcheck::check
