// One declaration that gives a function a test, a fuzzer and a benchmark. See docs/library.md.
#pragma once

#include "detail/call.hpp"

/// FLIPCHECK(name, spec, fast, naive) holds `fast` to `naive` on the inputs that `spec` describes.
/// A fifth argument stands in for ==. It takes the fast result and the naive one, and may take the
/// flipcheck::Input before them.
#define FLIPCHECK(name, spec, ...)                                 \
  static const ::flipcheck::check::DeclarationOf flipcheck_##name( \
      ::flipcheck::check::Written{#name, spec, __FILE__, __LINE__, #__VA_ARGS__}, __VA_ARGS__)

namespace flipcheck::check {

struct Equal {
  template <class Fast, class Naive>
  bool operator()(const Fast& fast, const Naive& naive) const {
    static_assert(
        requires { fast == naive; },
        "The results have no ==. Give FLIPCHECK a fifth argument that compares them.");
    if constexpr (std::is_integral_v<Fast> && std::is_integral_v<Naive>) {
      return Int{fast} == Int{naive};  // The language would take -1 for 4294967295u.
    } else if constexpr (std::is_floating_point_v<Fast> && std::is_floating_point_v<Naive>) {
      return fast == naive || (__builtin_isnan(fast) && __builtin_isnan(naive));
    } else {
      return fast == naive;
    }
  }
};

template <class Fast, class Naive, class Same = Equal>
class DeclarationOf final : public Declaration {
  static_assert(HasOneSignature<Fast> && HasOneSignature<Naive>,
                "FLIPCHECK needs the types of the parameters, so they cannot be `auto`.");

 public:
  DeclarationOf(Written text, Fast fast, Naive naive, Same same = {})
      : Declaration(std::move(text)), fast_(fast), naive_(naive), same_(same) {}

  [[nodiscard]] std::unique_ptr<Call> bind(Side side, const Input& input) const override {
    if (side == Side::fast) return std::unique_ptr<Call>(new CallOf<Fast>(fast_, input));
    return std::unique_ptr<Call>(new CallOf<Naive>(naive_, input));
  }

  [[nodiscard]] bool agree([[maybe_unused]] const Input& input, const Call& fast,
                           const Call& naive) const override {
    const auto& got = static_cast<const CallOf<Fast>&>(fast).result();
    const auto& expected = static_cast<const CallOf<Naive>&>(naive).result();
    if constexpr (requires { same_(input, got, expected); }) {
      return same_(input, got, expected);
    } else {
      return same_(got, expected);
    }
  }

 private:
  Fast fast_;
  Naive naive_;
  Same same_;
};

}  // namespace flipcheck::check
