// A spec's generator and shrinking passes, for a property library that has its own loop.
#pragma once

#include <cstdint>
#include <functional>

#include "../input.hpp"

namespace flipcheck::check {

class Domain;

class InputSource {
 public:
  explicit InputSource(std::string_view spec);

  /// `size` is RapidCheck's: inputs grow with it, gently up to 100 and quickly after.
  [[nodiscard]] std::string generate(std::uint64_t seed, int size) const;
  [[nodiscard]] Input read(const std::string& text) const;

  [[nodiscard]] int pass_count() const;
  /// Gives `take` each smaller valid text that one pass would try, if all of them passed.
  void offer_smaller(const std::string& text, int pass,
                     const std::function<void(const std::string&)>& take) const;

 private:
  std::shared_ptr<const Domain> domain_;
};

}  // namespace flipcheck::check
