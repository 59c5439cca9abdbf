#include "harness/generator/recipe.hpp"

#include <algorithm>

namespace flipcheck::generation {
namespace {

template <class Item>
std::vector<Item> items_in(std::string_view bytes) {
  std::vector<Item> items(bytes.size() / sizeof(Item));
  std::copy_n(bytes.data(), items.size() * sizeof(Item), reinterpret_cast<char*>(items.data()));
  return items;
}

}  // namespace

std::string Recipe::encoded() const {
  std::vector<std::uint64_t> words{seed, cap, budget, recorded, size_sites.size(), replayed.size()};
  for (const std::uint64_t site : size_sites) words.push_back(site);
  for (const Draw& draw : replayed) words.push_back(draw.site);
  for (const Draw& draw : replayed) words.push_back(draw.value);
  return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof words[0]};
}

std::optional<Recipe> Recipe::decode(std::string_view bytes) {
  constexpr std::size_t kHeader = 6;
  const auto words = items_in<std::uint64_t>(bytes);
  if (words.size() < kHeader || std::max(words[4], words[5]) > words.size() ||
      words.size() != kHeader + words[4] + 2 * words[5]) {
    return std::nullopt;
  }
  Recipe recipe{.seed = words[0], .cap = words[1], .budget = words[2], .recorded = words[3]};
  std::size_t at = kHeader;
  recipe.size_sites.resize(words[4]);
  recipe.replayed.resize(words[5]);
  for (std::uint64_t& site : recipe.size_sites) site = words[at++];
  for (Draw& draw : recipe.replayed) draw.site = words[at++];
  for (Draw& draw : recipe.replayed) draw.value = words[at++];
  return recipe;
}

Draws draws_in_record(std::string_view record) { return items_in<Draw>(record); }

}  // namespace flipcheck::generation
