#include "harness/spec/generate/growth.hpp"

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "harness/base/text.hpp"
#include "harness/spec/parsing.hpp"
#include "harness/spec/reader.hpp"

namespace flipcheck::spec {
namespace {

/// If so many starts are refused, what the validator dislikes is probably not in the list.
constexpr int kMostRefusedStarts = 8;

using Items = std::vector<std::string_view>;

/// An input, cut up around its last list and the number that counts it.
struct LastList {
  enum class Kind { rows, array, letters };

  Kind kind = Kind::rows;
  std::string_view before_count{};
  /// It is empty for a string that has no count.
  std::string_view count{};
  std::string_view after_count{};
  Items items{};

  [[nodiscard]] std::string with(const Items& chosen) const {
    std::string text(before_count);
    text.append(count.empty() ? "" : std::to_string(chosen.size())).append(after_count);
    for (const std::string_view& item : chosen) {
      text.append(kind == Kind::array && &item != chosen.data() ? " " : "").append(item);
    }
    return kind == Kind::rows ? text : text + "\n";
  }
};

std::optional<LastList> last_list_of(const Spec& spec, std::string_view input,
                                     const Generator::Outline& outline) {
  const auto last = std::find_if(spec.block.rbegin(), spec.block.rend(), [](const Step& step) {
    return is_printed(step) && !std::holds_alternative<LineEnd>(step.what);
  });
  const auto start_of = [&](int slot) {
    return input.find_first_not_of(' ', outline.fields[slot]);
  };
  LastList list;
  const Expression* count = nullptr;
  if (const auto* const repeat = std::get_if<Repeat>(&last->what)) {
    count = &repeat->count;
    for (std::size_t row = 1; row < outline.rows.size(); ++row) {
      list.items.push_back(
          input.substr(outline.rows[row - 1], outline.rows[row] - outline.rows[row - 1]));
    }
  } else if (const auto* const at = std::get_if<FieldAt>(&last->what)) {
    const Field& field = spec.fields[at->slot];
    const std::string_view rest = trimmed(input.substr(start_of(at->slot)));
    if (field.count) {
      list = {.kind = LastList::Kind::array, .items = words_of(rest)};
      count = &*field.count;
    } else if (field.kind == Field::Kind::string) {
      list.kind = LastList::Kind::letters;
      for (const char& letter : rest) list.items.emplace_back(&letter, 1);
      if (field.is_exact) count = &field.most;
    }
  }
  if (list.items.empty()) return std::nullopt;
  list.before_count = input.substr(0, list.items[0].data() - input.data());
  if (count == nullptr) return list;
  if (count->kind != Expression::Kind::name ||
      spec.fields[count->slot].kind != Field::Kind::number) {
    return std::nullopt;
  }
  const std::string_view from_count = list.before_count.substr(start_of(count->slot));
  list.before_count.remove_suffix(from_count.size());
  list.count = from_count.substr(0, from_count.find_first_of(" \n"));
  list.after_count = from_count.substr(list.count.size());
  return list;
}

}  // namespace

std::optional<std::string> grow(const Spec& spec, const Generator& generator, Choices& choices,
                                const CasePlan& plan,
                                const std::function<bool(const std::string&)>& admits) {
  Generator::Outline outline;
  const std::string donor = generator.generate(choices, plan, &outline);
  const std::optional<LastList> list = last_list_of(spec, donor, outline);
  if (!list) return std::nullopt;

  // Rows mostly depend on those before them. Letters and numbers may have to come in pairs, as
  // brackets do, so a refused one is tried again with the next, at any place.
  const bool keeps_order = list->kind == LastList::Kind::rows;
  std::optional<std::string> admitted;
  Items kept;
  Items pending;
  int refusals = 0;
  for (const std::string_view item : list->items) {
    pending.push_back(item);
    Items longer = kept;
    const int end = static_cast<int>(kept.size());
    longer.insert(longer.begin() + (keeps_order ? end : choices.between(0, end)), pending.begin(),
                  pending.end());
    std::string input = list->with(longer);
    const bool fits_spec = !violation_in(spec, input, Spacing::strict);
    if (fits_spec && admits(input)) {
      admitted = std::move(input);
      kept = std::move(longer);
      pending.clear();
    } else if (fits_spec && !admitted && ++refusals == kMostRefusedStarts) {
      break;
    } else if ((fits_spec || admitted) && (keeps_order || pending.size() > 1)) {
      // Until the list has the spec's least length, its items wait for more.
      pending.erase(pending.begin());
    }
  }
  return admitted;
}

}  // namespace flipcheck::spec
