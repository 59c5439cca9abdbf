// Finds formats by iterative deepening on their cost, which is roughly the length of the sentence
// that would describe them. Guesses come from one sample and are tested on all.
#include <algorithm>
#include <functional>
#include <map>

#include "harness/input/walk.hpp"

namespace flipcheck::on_text {
namespace {

constexpr int kLineCost = 8, kWordCost = 2, kArrayCost = 3, kRepeatCost = 2, kTagCost = 9;
constexpr int kUncountedArrayCost = 18, kUncountedRepeatCost = 24, kRaggedCost = 30;
constexpr int kCostStep = 6, kHighestCost = 140;

constexpr int kWidestHead = 12, kMostTags = 12, kDeepest = 2, kCountsInScope = 8,
              kManyWords = 10'000;
constexpr std::size_t kMostFormats = 8, kMostSeeds = 3;

/// Effort is in lines walked.
constexpr std::int64_t kMostEffort = 12'000'000, kEffortOfAGuess = 150;

/// The start of a format, or of a repeat's body.
struct Guess {
  std::vector<Part> parts{};
  Cursor at{};
  int cost = 0;
  int fields = 0;
  int depth = 0;
  std::vector<Id> scope{};
  std::vector<Id> used{};
};

/// Accepts tagged lines as long as a tag tells the width.
struct TagChecker {
  const Text& text;
  std::int64_t& effort;
  std::map<std::pair<Id, std::string_view>, int> widths{};

  bool line(const Part& part, Id line) {
    ++effort;
    if (!part.tagged) return true;
    effort += 3;
    const auto tag = std::pair(part.first_field, text.spelling(text.first_word(line)));
    const int width = widths.try_emplace(tag, text.width(line)).first->second;
    return width == text.width(line) && width <= kWidestHead && widths.size() <= kMostTags;
  }
  void repeat(const Part& /*part*/, const std::vector<Id>& /*starts*/) {}
};

std::vector<Size> sizes_in(const std::vector<Id>& scope) {
  std::vector<Size> sizes;
  for (const Id count : std::span(scope).last(std::min<int>(scope.size(), kCountsInScope))) {
    sizes.insert(sizes.end(), {{count}, {count, 1, -1}, {count, 1, 1}, {count, 2}, {count, 3}});
  }
  return sizes;
}

/// Of two equal counts, the first list takes the first, except that "n m" comes before m edges.
int cost_of(const Size& size, const Guess& before, bool like_edges) {
  const auto is_used = [&](Id count) { return std::ranges::count(before.used, count) > 0; };
  const auto is_rival = [&](Id other) {
    return (like_edges ? other > size.count : other < size.count) && !is_used(other) &&
           before.at.counts[other] == before.at.counts[size.count];
  };
  return (size.plus != 0 ? 4 : 0) + (size.times != 1 ? 7 : 0) + (is_used(size.count) ? 2 : 0) +
         (std::ranges::any_of(before.scope, is_rival) ? 1 : 0);
}

class FormatSearch {
 public:
  /// A strict search wants a count for every list.
  FormatSearch(const Text& seed, std::span<const Text> samples, bool strict)
      : seed_(seed), samples_(samples), strict_(strict) {}

  std::vector<Guess> cheapest() {
    for (limit_ = kLineCost + kCostStep; limit_ <= kHighestCost; limit_ += kCostStep) {
      const bool last = !found_.empty();
      grow({}, [&](const Guess& whole) { consider(whole); });
      if (last) break;
    }
    std::ranges::stable_sort(found_, {}, &Guess::cost);
    return found_;
  }

 private:
  using Then = std::function<void(const Guess&)>;

  void consider(const Guess& whole) {
    const bool seen_before = whole.cost <= limit_ - kCostStep && limit_ > kLineCost + kCostStep;
    if (seen_before || whole.at.line < seed_.filled_lines()) return;
    const auto fits = [&](const Text& sample) {
      TagChecker checker{sample, effort_};
      return &sample == &seed_ || walk_all(whole.parts, sample, checker);
    };
    if (std::ranges::all_of(samples_, fits)) found_.push_back(whole);
  }

  /// Calls `then` with the guess and with each extension of it that is within the limit.
  void grow(const Guess& guess, const Then& then) {
    if (guess.cost > limit_ || (effort_ += kEffortOfAGuess) > kMostEffort) return;
    if (!guess.parts.empty()) then(guess);
    if (guess.cost + kLineCost > limit_) return;
    if (guess.at.line < seed_.lines()) add_lines(guess, then);
    const bool may_repeat = !guess.scope.empty() || !strict_;
    if (may_repeat && guess.depth < kDeepest && (guess.depth == 0 || !guess.parts.empty())) {
      add_repeats(guess, then);
    }
  }

  void add_lines(const Guess& guess, const Then& then) {
    const int width = seed_.width(guess.at.line);
    for (int head = 0; head <= std::min(width, kWidestHead); ++head) {
      if (head > 3 && head < width) continue;
      Guess next = guess;
      next.parts.push_back({.first_field = guess.fields, .head = head});
      next.at.take_head(next.parts.back(), seed_);
      for (; next.fields < guess.fields + head; ++next.fields) {
        if (next.at.counts[next.fields] >= 0) next.scope.push_back(next.fields);
      }
      ++next.at.line;
      next.cost += kLineCost + head * kWordCost;
      if (head == width) grow(next, then);
      if (head <= 3) add_arrays(next, width - head, then);
    }
  }

  void add_arrays(const Guess& guess, int items, const Then& then) {
    const auto add = [&](const Size& size, int cost) {
      Guess next = guess;
      next.parts.back().array = size;
      next.used.push_back(size.count);
      next.cost += cost;
      ++next.fields;
      grow(next, then);
    };
    for (const Size& size : sizes_in(guess.scope)) {
      if (guess.at.items(size) == items) add(size, kArrayCost + cost_of(size, guess, false));
    }
    if (!strict_ && guess.parts.back().head == 0) {
      add({}, kUncountedArrayCost + (guess.depth > 0 ? kRaggedCost : 0));
    }
  }

  void add_repeats(const Guess& guess, const Then& then) {
    Guess start = guess;
    start.parts.clear();
    start.cost += kRepeatCost;
    ++start.depth;
    grow(start, [&](const Guess& body) { repeat(guess, body, false, then); });

    const auto one_line = [&](int head, bool tagged) {
      Guess body = start;
      body.parts = {{.first_field = start.fields, .head = head, .tagged = tagged}};
      body.fields += head;
      body.cost += kLineCost + head * kWordCost + (tagged ? kTagCost : 0);
      return body;
    };
    repeat(guess, one_line(1, true), false, then);
    // The first of many cases may have no edges, and so show nothing of what an edge is like.
    for (int head = 1; head <= 4 && guess.depth > 0; ++head) {
      repeat(guess, one_line(head, false), true, then);
    }
  }

  void repeat(const Guess& before, const Guess& body, bool only_empty, const Then& then) {
    const auto add = [&](const Size& size, int cost) {
      if (body.cost + cost > limit_ || (effort_ += kEffortOfAGuess / 3) > kMostEffort) return;
      Guess next = before;
      next.parts.push_back({.repeats = size, .body = body.parts});
      TagChecker checker{seed_, effort_};
      if (!walk(std::span(next.parts).last(1), seed_, next.at, checker)) return;
      next.cost = body.cost + cost;
      next.fields = body.fields;
      next.used = body.used;
      next.used.push_back(size.count);
      grow(next, then);
    };
    for (const Size& size : sizes_in(before.scope)) {
      const std::int64_t items = before.at.items(size);
      if (only_empty ? items != 0 : items < 0 || items > seed_.lines() - before.at.line) continue;
      // Rows come before columns, so a body that takes the earlier count is the less likely.
      const bool crossed = body.used.size() > before.used.size() && body.used.back() <= size.count;
      add(size, cost_of(size, before, like_edges(before, body, items)) + (crossed ? 2 : 0));
    }
    if (strict_ || before.depth > 0) return;
    for (const int sentinel : {0, 1}) add({.plus = sentinel}, kUncountedRepeatCost + sentinel);
  }

  [[nodiscard]] bool like_edges(const Guess& before, const Guess& body, std::int64_t count) const {
    if (body.parts[0].head < 2 || body.parts.size() > 1 || count == 0) return false;
    if (before.at.line >= seed_.lines() || seed_.width(before.at.line) < 2) return false;
    const auto is_vertex = [&](Id word) {
      return seed_[word].is_integer() && seed_[word].units >= 0 && seed_[word].units <= count;
    };
    const Id first = seed_.first_word(before.at.line);
    return is_vertex(first) && is_vertex(first + 1);
  }

  const Text& seed_;
  std::span<const Text> samples_;
  bool strict_;
  int limit_ = 0;
  std::int64_t effort_ = 0;
  std::vector<Guess> found_;
};

}  // namespace

std::vector<Format> formats_of(std::span<const Text> samples) {
  // In the largest samples, the fewest lists are empty and the fewest numbers are equal by chance.
  std::vector<const Text*> seeds;
  for (const Text& sample : samples) seeds.push_back(&sample);
  std::ranges::stable_sort(seeds, std::greater(), &Text::words);
  if (seeds.size() > kMostSeeds) seeds.resize(kMostSeeds);

  std::vector<Format> formats;
  for (const bool strict : {true, false}) {
    // Counts that explain a long input do not do so by chance.
    if (!formats.empty() && seeds[0]->words() > kManyWords) break;
    std::vector<Guess> found;
    for (const Text* seed : seeds) {
      if (found.empty()) found = FormatSearch(*seed, samples, strict).cheapest();
    }
    found.resize(std::min(found.size(), strict ? kMostFormats : 2));
    for (Guess& guess : found) {
      formats.push_back({std::move(guess.parts), std::vector<Field>(guess.fields)});
    }
  }
  const Part any_line{.first_field = 0, .array = Size{}};
  formats.push_back({{{.body = {any_line}}}, std::vector<Field>(1)});
  return formats;
}

}  // namespace flipcheck::on_text
