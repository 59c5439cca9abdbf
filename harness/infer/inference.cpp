// Finds formats by iterative deepening on their cost, which is roughly the length of the sentence
// that would describe them. Guesses come from one sample, the seed, and are tested on all.
//
//     3 2        "A line of two numbers" costs 8 + 2 * 2. "A line with as many numbers as the first
//     5 1 4      says" costs 8 + 3, and "as many lines of two numbers as the second says" 2 + 8 +
//     1 3        2 * 2. That is 37 in all. Four lines of fixed widths fit too, but cost 50, and the
//     2 2        search ends one step of 6 after the first format that it finds.
#include <algorithm>
#include <functional>
#include <map>

#include "harness/infer/walk.hpp"

namespace flipcheck::infer {
namespace {

// A line is dear and a word is cheap, so that a repeat beats two lines that are spelled out.
constexpr int kLineCost = 8, kWordCost = 2, kArrayCost = 3, kRepeatCost = 2;
// Tags fit lines of any widths, so they must cost more than one more line would.
constexpr int kTagCost = 9;
// A list with no count fits anything, so it costs more than the two or three lines that a count
// might need. Repeated lines of any lengths explain nothing at all.
constexpr int kUncountedArrayCost = 18, kUncountedRepeatCost = 24, kRaggedCost = 30;
// Statements say n more often than n - 1, and that more often than 2n. Tie-breaks cost less.
constexpr int kOffsetCost = 4, kMultipleCost = 7, kReuseCost = 2, kCrossedCost = 2, kRivalCost = 1;
// These repeats fit by chance more often than statements have them: see is_unlikely_repeat.
constexpr int kUnlikelyRepeatCost = 14;
// A step adds less than a line. The highest cost is that of about ten lines.
constexpr int kCostStep = 6, kHighestCost = 140;

// Few statements go beyond these, and each multiplies the number of guesses. An array follows a
// short head, as in "id k a_1 ... a_k", and repeats nest as tests that hold rows do.
constexpr int kWidestHead = 12, kWidestHeadOfArray = 3, kWidestEdge = 4, kMostTags = 12;
constexpr int kDeepest = 2, kCountsInScope = 8;
// Kinds of query are numbered from 0 or 1, and a sentinel may be -1.
constexpr std::size_t kLongestNumberTag = 2;
// Each format that is kept may cost runs of the validator, and each seed a whole search.
constexpr std::size_t kMostFormats = 8, kMostLaxFormats = 2, kMostSeeds = 3;
// Counts that explain an input of this many words do not do so by chance.
constexpr int kManyWords = 10'000;

// Copying a guess takes about as long as walking this many lines.
constexpr Effort kEffortOfAGuess = 150;

/// The start of a format, or of a repeat's body.
struct Guess {
  std::vector<Part> parts{};
  Cursor at{};
  int cost = 0;
  int fields = 0;
  int depth = 0;
  /// The fields that could count a list here.
  std::vector<FieldId> scope{};
  /// The counts of its lists.
  std::vector<std::optional<FieldId>> used{};
};

/// Accepts tagged lines as long as a tag tells the width.
struct TagChecker {
  const Text* text;
  Effort& effort;
  std::map<std::pair<FieldId, std::string_view>, int> widths{};

  bool line(const Part& part, int line) {
    ++effort;
    if (!part.tagged) return true;
    effort += 3;
    const auto tag = std::pair(part.first_field, text->spelling(text->first_word(line)));
    // Rows of several lengths would otherwise take their first numbers for tags.
    if (tag.second.size() > kLongestNumberTag && input::read_word(tag.second).is_number) {
      return false;
    }
    const int width = widths.try_emplace(tag, text->width(line)).first->second;
    return width == text->width(line) && width <= kWidestHead && widths.size() <= kMostTags;
  }
  void repeat(const Part& /*part*/, const std::vector<int>& /*starts*/) {}
};

std::vector<Size> sizes_in(const std::vector<FieldId>& scope) {
  std::vector<Size> sizes;
  for (const FieldId count : std::span(scope).last(std::min<int>(scope.size(), kCountsInScope))) {
    sizes.insert(sizes.end(), {{count}, {count, 1, -1}, {count, 1, 1}, {count, 2}, {count, 3}});
  }
  return sizes;
}

/// Of two equal counts, the first list takes the first, except that "n m" comes before m edges.
int cost_of(const Size& size, const Guess& before, bool like_edges) {
  const FieldId count = *size.count;
  const auto is_used = [&](FieldId id) {
    return std::ranges::count(before.used, std::optional(id)) > 0;
  };
  const auto is_rival = [&](FieldId other) {
    return (like_edges ? other > count : other < count) && !is_used(other) &&
           before.at.count(other) == before.at.count(count);
  };
  return (size.plus != 0 ? kOffsetCost : 0) + (size.times != 1 ? kMultipleCost : 0) +
         (is_used(count) ? kReuseCost : 0) +
         (std::ranges::any_of(before.scope, is_rival) ? kRivalCost : 0);
}

/// Three kinds of repeat are cheap to describe, but are seldom what a statement means.
bool is_unlikely_repeat(const Size& size, const Guess& before, const Guess& body) {
  const Part& first = body.parts[0];
  // With t = 3, each test's two arrays look like t - 1 lines.
  if (body.parts.size() > 1) {
    return std::ranges::count(std::span(body.used).subspan(before.used.size()), size.count) > 0;
  }
  // An array before q lines looks like one of q + 1 queries.
  if (first.tagged) return size != Size{size.count};
  // Tests of a length and a string look like 2t lines of a word.
  return size.times != 1 && first.head < 2;
}

class FormatSearch {
 public:
  /// A strict search wants a count for every list.
  FormatSearch(const Text& seed, std::span<const Text> samples, bool strict, Effort most)
      : seed_(seed), samples_(samples), strict_(strict), most_effort_(most) {}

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
    // One checker sees them all, since a tag must have one width in every sample.
    TagChecker checker{&seed_, effort_};
    const auto fits = [&](const Text& sample) {
      checker.text = &sample;
      return samples_.size() == 1 || walk_all(whole.parts, sample, checker);
    };
    if (std::ranges::all_of(samples_, fits)) found_.push_back(whole);
  }

  /// Calls `then` with the guess and with each extension of it that is within the limit.
  void grow(const Guess& guess, const Then& then) {
    if (guess.cost > limit_ || (effort_ += kEffortOfAGuess) > most_effort_) return;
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
      if (head > kWidestHeadOfArray && head < width) continue;
      Guess next = guess;
      next.parts.push_back({.first_field = FieldId(guess.fields), .head = head});
      next.at.take_head(next.parts.back(), seed_);
      for (; next.fields < guess.fields + head; ++next.fields) {
        if (next.at.count(FieldId(next.fields))) next.scope.emplace_back(next.fields);
      }
      ++next.at.line;
      next.cost += kLineCost + head * kWordCost;
      if (head == width) grow(next, then);
      if (head <= kWidestHeadOfArray) add_arrays(next, width - head, then);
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
      body.parts = {{.first_field = FieldId(start.fields), .head = head, .tagged = tagged}};
      body.fields += head;
      body.cost += kLineCost + head * kWordCost + (tagged ? kTagCost : 0);
      return body;
    };
    repeat(guess, one_line(1, true), false, then);
    // The first of many cases may have no edges, and so show nothing of what an edge is like.
    for (int head = 1; head <= kWidestEdge && guess.depth > 0; ++head) {
      repeat(guess, one_line(head, false), true, then);
    }
  }

  void repeat(const Guess& before, const Guess& body, bool only_empty, const Then& then) {
    const auto add = [&](const Size& size, int cost) {
      if (body.cost + cost > limit_ || (effort_ += kEffortOfAGuess / 3) > most_effort_) return;
      Guess next = before;
      next.parts.push_back({.repeats = size, .body = body.parts});
      TagChecker checker{&seed_, effort_};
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
      add(size, cost_of(size, before, like_edges(before, body, items)) +
                    (crossed ? kCrossedCost : 0) +
                    (is_unlikely_repeat(size, before, body) ? kUnlikelyRepeatCost : 0));
    }
    if (strict_ || before.depth > 0) return;
    for (const int sentinel : {0, 1}) add({.plus = sentinel}, kUncountedRepeatCost + sentinel);
  }

  [[nodiscard]] bool like_edges(const Guess& before, const Guess& body, std::int64_t count) const {
    if (body.parts[0].head < 2 || body.parts.size() > 1 || count == 0) return false;
    if (before.at.line >= seed_.lines() || seed_.width(before.at.line) < 2) return false;
    const auto is_vertex = [&](WordId word) {
      return seed_[word].is_integer() && seed_[word].units >= 0 && seed_[word].units <= count;
    };
    const WordId first = seed_.first_word(before.at.line);
    return is_vertex(first) && is_vertex(first + 1);
  }

  const Text& seed_;
  std::span<const Text> samples_;
  bool strict_;
  Effort most_effort_;
  int limit_ = 0;
  Effort effort_ = 0;
  std::vector<Guess> found_;
};

}  // namespace

std::vector<Format> formats_of(std::span<const Text> samples, Effort effort) {
  // In the largest samples, the fewest lists are empty and the fewest numbers are equal by chance.
  std::vector<const Text*> seeds;
  for (const Text& sample : samples) seeds.push_back(&sample);
  std::ranges::stable_sort(seeds, std::greater(),
                           [](const Text* text) { return text->words().size(); });
  if (seeds.size() > kMostSeeds) seeds.resize(kMostSeeds);

  std::vector<Format> formats;
  for (const bool strict : {true, false}) {
    if (!formats.empty() && seeds[0]->words().size() > kManyWords) break;
    std::vector<Guess> found;
    for (const Text* seed : seeds) {
      if (found.empty()) found = FormatSearch(*seed, samples, strict, effort).cheapest();
    }
    found.resize(std::min(found.size(), strict ? kMostFormats : kMostLaxFormats));
    for (Guess& guess : found) {
      formats.push_back({std::move(guess.parts), std::vector<InferredField>(guess.fields)});
    }
  }
  const Part any_line{.array = Size{}};
  formats.push_back({{{.body = {any_line}}}, std::vector<InferredField>(1)});
  return formats;
}

}  // namespace flipcheck::infer
