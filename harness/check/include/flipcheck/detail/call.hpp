// Calls a function of any signature on an input.
#pragma once

#include <optional>

#include "declaration.hpp"
#include "show.hpp"

namespace flipcheck::check {

// These only name a callable's signature, as a null pointer to a function.
template <class Result, class... Parameters>
auto signature_of(Result (*)(Parameters...)) -> Result (*)(Parameters...);
template <class Result, class Class, class... Parameters>
auto signature_of(Result (Class::*)(Parameters...) const) -> Result (*)(Parameters...);
template <class Lambda>
auto signature_of(const Lambda&) -> decltype(check::signature_of(&Lambda::operator()));

template <class Function>
concept HasOneSignature =
    std::is_pointer_v<decltype(check::signature_of(std::declval<Function&>()))>;

template <class Parameter>
inline constexpr bool kIsOutput =
    std::is_lvalue_reference_v<Parameter> && !std::is_const_v<std::remove_reference_t<Parameter>>;

template <class Parameter>
inline constexpr bool kIsKept = !kIsOutput<Parameter> && (std::is_lvalue_reference_v<Parameter> ||
                                                          std::is_trivially_copyable_v<Parameter>);

template <class Function, class Signature = decltype(check::signature_of(std::declval<Function>()))>
class CallOf;

template <class Function, class Result, class... Parameters>
class CallOf<Function, Result (*)(Parameters...)> final : public Call {
  static_assert(!std::is_void_v<Result> || (kIsOutput<Parameters> || ...),
                "A function that returns nothing must change an argument, or there is nothing to "
                "compare.");
  using Arguments = std::tuple<std::remove_cvref_t<Parameters>...>;
  using Positions = std::index_sequence_for<Parameters...>;

 public:
  CallOf(const Function& function, const Input& input)
      : function_(function), arguments_(arguments_in(input, Positions())) {}

  void run() override { run(Positions()); }

  /// What the function returned or, if that is nothing, the arguments that it may have changed.
  [[nodiscard]] decltype(auto) result() const {
    if constexpr (!std::is_void_v<Result>) {
      return *result_;
    } else if constexpr ((kIsOutput<Parameters> + ...) == 1) {
      return std::get<0>(outputs(Positions()));
    } else {
      return outputs(Positions());
    }
  }

  void show_result(std::ostream& out) const override { check::show(out, result()); }
  [[nodiscard]] bool can_run_again() const override { return (kIsKept<Parameters> && ...); }

 private:
  template <std::size_t... kAt>
  static Arguments arguments_in(const Input& input, std::index_sequence<kAt...> /*positions*/) {
    if constexpr (std::is_same_v<Arguments, std::tuple<Input>>) {
      return Arguments(input);
    } else {
      std::array<const Node*, sizeof...(kAt)> values{};
      input.values().spread(values.data(), values.size(), name_of<void(Parameters...)>);
      return Arguments{Value(*values[kAt]).template as<std::remove_cvref_t<Parameters>>()...};
    }
  }

  template <std::size_t... kAt>
  void run(std::index_sequence<kAt...> /*positions*/) {
    if constexpr (std::is_void_v<Result>) {
      function_(static_cast<Parameters&&>(std::get<kAt>(arguments_))...);
    } else {
      result_.emplace(function_(static_cast<Parameters&&>(std::get<kAt>(arguments_))...));
    }
  }

  template <std::size_t... kAt>
  [[nodiscard]] auto outputs(std::index_sequence<kAt...> /*positions*/) const {
    return std::tuple_cat(tied_if<kIsOutput<Parameters>>(std::get<kAt>(arguments_))...);
  }

  template <bool kWanted, class Argument>
  static auto tied_if(const Argument& argument) {
    if constexpr (kWanted) {
      return std::tie(argument);
    } else {
      return std::tuple<>();
    }
  }

  const Function& function_;
  Arguments arguments_;
  std::optional<std::conditional_t<std::is_void_v<Result>, char, std::remove_cvref_t<Result>>>
      result_;
};

}  // namespace flipcheck::check
