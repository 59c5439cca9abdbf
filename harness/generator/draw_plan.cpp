#include "harness/generator/draw_plan.hpp"

#include <algorithm>

namespace flipcheck::generator {
namespace {

template <class Item>
std::vector<Item> items_in(std::string_view bytes) {
  std::vector<Item> items(bytes.size() / sizeof(Item));
  std::copy_n(bytes.data(), items.size() * sizeof(Item), reinterpret_cast<char*>(items.data()));
  return items;
}

}  // namespace

std::string DrawPlan::encoded() const {
  std::vector<std::uint64_t> words{seed, cap, budget, recorded, size_sites.size(), replayed.size()};
  for (const SizeSite& size : size_sites) {
    words.insert(words.end(), {size.site, size.lowest, size.unit});
  }
  for (const Draw& draw : replayed) words.push_back(draw.site);
  for (const Draw& draw : replayed) words.push_back(draw.value);
  return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof words[0]};
}

std::optional<DrawPlan> DrawPlan::decode(std::string_view bytes) {
  constexpr std::size_t kHeader = 6;
  const auto words = items_in<std::uint64_t>(bytes);
  if (words.size() < kHeader || std::max(words[4], words[5]) > words.size() ||
      words.size() != kHeader + 3 * words[4] + 2 * words[5]) {
    return std::nullopt;
  }
  DrawPlan plan{.seed = words[0], .cap = words[1], .budget = words[2], .recorded = words[3]};
  std::size_t at = kHeader;
  plan.size_sites.resize(words[4]);
  plan.replayed.resize(words[5]);
  for (SizeSite& size : plan.size_sites) size = {words[at++], words[at++], words[at++]};
  for (Draw& draw : plan.replayed) draw.site = words[at++];
  for (Draw& draw : plan.replayed) draw.value = words[at++];
  return plan;
}

Record Record::decode(std::string_view bytes) {
  Record record{items_in<Draw>(bytes)};
  // A generator that ends abruptly leaves no total.
  const auto rest = items_in<std::uint64_t>(bytes.substr(record.draws.size() * sizeof(Draw)));
  record.total = rest.size() == 1 ? rest[0] : record.draws.size();
  return record;
}

}  // namespace flipcheck::generator
