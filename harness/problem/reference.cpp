#include "harness/problem/reference.hpp"

#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/stress/budgets.hpp"
#include "harness/toolchain/languages.hpp"
#include "harness/toolchain/programs.hpp"

namespace flipcheck {
namespace {

/// A freopen that was left in would have it answer another input, or none.
Variant variant_for_reference(const fs::path& path) {
  const bool reopens =
      is_c_or_cpp(path) && fs::is_regular_file(path) && contains(read_text(path), "freopen");
  return reopens ? Variant::without_freopen : Variant::plain;
}

}  // namespace

Reference::Reference(const Source& source, const Limits& limits)
    : role_("reference", source, variant_for_reference(source.path)),
      limits_{.seconds = std::max(4.0, 2 * limits.seconds),
              .memory_mib = std::max(kBudgets.helper.memory_mib, limits.memory_mib),
              .output_mib = std::max(kBudgets.helper.output_mib, limits.output_mib)} {}

Helper::Prepared Reference::prepare() const {
  return role_.prepare({.limits = limits_, .start = Start::fresh});
}

Answer Reference::answer(const Case& test) const {
  auto [done, folder] = role_.call({.limits = limits_, .input = test.input});
  if (done.timed_out() || ran_out_of_memory(role_.program(), done)) return NoAnswer::too_slow;
  if (!done.succeeded()) role_.blame(describe_ending(done), done, test);
  if (const auto files = entries_of(*folder); done.output.empty() && !files.empty()) {
    role_.blame("writes " + files[0].filename().string() + " in place of standard output", done,
                test);
  }
  if (!trimmed(done.output).empty()) has_printed_ = true;
  return std::move(done.output);
}

}  // namespace flipcheck
