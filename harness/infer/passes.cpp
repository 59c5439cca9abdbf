#include "harness/infer/passes.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "harness/infer/rules.hpp"
#include "harness/shrink/blind.hpp"
#include "harness/shrink/draft.hpp"

namespace flipcheck::on_text {
namespace {

struct TextPass {
  std::string name;
  std::function<void(Draft&)> run;
  double share = 0.03;
};

/// Those that take most off a large input come first.
std::vector<TextPass> passes_in_order() {
  std::vector<TextPass> passes{
      // On megabytes that takes a second, which must not come out of the next pass's slice.
      {"work out the format", [](Draft& /*draft*/) {}},
      {"try miniatures", try_miniatures, 0.2},
      {"halve lists", halve_lists, 0.4},
      {"drop what nothing mentions", drop_unmentioned, 0.05},
      {"lower numbers together", lower_together, 0.05},
      {"thin lists", thin_lists, 0.3},
      {"compress values", compress_values},
      {"shorten names", shorten_names},
      {"drop matched brackets", drop_matched_brackets},
      {"raise and drop", raise_and_drop},
  };
  for (const Way& way : ways()) {
    passes.push_back({std::string(way.name), [&way](Draft& draft) { drop_each(draft, way); }});
  }
  passes.insert(passes.end(), {{"drop decimals", drop_decimals},
                               {"lower each number", lower_each, 0.08},
                               {"lower letters", lower_letters},
                               {"drop pairs", drop_pairs},
                               {"lower pairs", lower_pairs},
                               {"drop and redraw", drop_and_redraw, 0.08}});
  return passes;
}

/// What the passes have worked out, kept from one to the next. A format that was found on a large
/// input is worth keeping, as a small one fits many.
struct Reading {
  std::optional<Profile> profile;
  std::optional<Document> document;

  /// False if the format does not fit.
  bool turn_to(const std::string& input) {
    if (document && document->bytes() == input) return true;
    document = profile ? Document::read(profile->format(), Text(input)) : std::nullopt;
    return document.has_value();
  }

  /// False if the format was lost on the way.
  bool run(const std::function<void(Draft&)>& pass, const Draft::Offer& offer) try {
    Draft draft(*profile, *document, offer);
    pass(draft);
    return true;
  } catch (const FormatLost&) {
    return false;
  }
};

Reading reading_of(const Format& format, const Text& text) {
  Reading reading{Profile(format, {&text, 1}), std::nullopt};
  reading.document = Document::read(reading.profile->format(), text);
  return reading;
}

class Validated {
 public:
  explicit Validated(std::function<bool(const std::string&)> is_valid)
      : is_valid_(std::move(is_valid)) {}

  void run(const TextPass& pass, const std::string& input, const Attempt& attempt) {
    if (!reading_.turn_to(input)) choose_format(input);
    reading_.run(pass.run, attempt);
  }

  /// The format in use may be wrong, or only roughly right.
  void try_other_formats(const std::string& input, const Attempt& attempt) {
    const Text text(input);
    for (const Format& format : formats_of({&text, 1})) {
      Reading other = reading_of(format, text);
      const bool readable =
          other.run(halve_lists, attempt) &&
          other.run([](Draft& draft) { drop_each(draft, ways().front()); }, attempt);
      const std::size_t left = other.document->bytes().size();
      if (readable && 2 * left < input.size()) reading_ = std::move(other);
      if (!readable || left < input.size()) return;
    }
  }

 private:
  /// Where two counts are equal, a miniature in which they differ tells which counts what.
  void choose_format(const std::string& input) {
    constexpr std::size_t kMostTried = 4;
    const Text text(input);
    const std::vector<Format> formats = formats_of({&text, 1});
    reading_ = reading_of(formats[0], text);
    if (has_valid_miniature(reading_)) return;
    for (std::size_t next = 1; next < std::min(formats.size(), kMostTried); ++next) {
      Reading other = reading_of(formats[next], text);
      if (!has_valid_miniature(other)) continue;
      reading_ = std::move(other);
      return;
    }
  }

  [[nodiscard]] bool has_valid_miniature(const Reading& reading) const {
    constexpr std::array<std::int64_t, 3> kSizes{24, 8, 3};
    bool any = false;
    const auto is_valid = [&](const std::string& text) {
      any = true;
      return is_valid_(text);
    };
    return any_miniature(*reading.document, *reading.profile, kSizes, is_valid) || !any;
  }

  std::function<bool(const std::string&)> is_valid_;
  Reading reading_;
};

class Guessed {
 public:
  explicit Guessed(std::function<std::vector<std::string>()> samples)
      : samples_(std::move(samples)) {}

  void run(const TextPass& pass, const std::string& input, const Attempt& attempt) {
    if (!rules_) study(input);
    if (!reading_.turn_to(input)) return;
    reading_.run(pass.run, [&](const std::string& candidate) {
      // Only an attempt notices that time is up, and one that is no smaller costs nothing.
      return attempt(is_allowed(candidate) ? candidate : reading_.document->bytes());
    });
  }

 private:
  [[nodiscard]] bool is_allowed(const std::string& candidate) const {
    if (candidate.size() > reading_.document->bytes().size()) return false;
    const auto document = Document::read(reading_.profile->format(), Text(candidate));
    return document && rules_->allow(*document);
  }

  /// With fewer samples, more rules stand; so leaving out the largest is safe.
  void study(const std::string& input) {
    constexpr std::size_t kMostBytes = 4'000'000;
    std::vector<std::string> samples = samples_();
    std::ranges::stable_sort(samples, {}, &std::string::size);
    std::vector<Text> texts{Text(input)};
    std::size_t bytes = 0;
    for (std::string& sample : samples) {
      bytes += sample.size();
      if (bytes > kMostBytes && texts.size() > 1) break;
      if (sample != input) texts.emplace_back(std::move(sample));
    }
    reading_.profile.emplace(formats_of(texts).front(), texts);
    rules_.emplace(*reading_.profile, read_all(reading_.profile->format(), texts));
  }

  std::function<std::vector<std::string>()> samples_;
  Reading reading_;
  std::optional<Rules> rules_;
};

template <class Shrinker>
std::vector<ShrinkPass> passes_of(const std::shared_ptr<Shrinker>& shrinker, bool guesses) {
  const auto tidy = [](const Case& start, const Attempt& attempt) { attempt(tidied(start.input)); };
  std::vector<ShrinkPass> passes{{"drop trailing blanks", tidy, 0.1, guesses}};
  for (const TextPass& pass : passes_in_order()) {
    const auto run = [=](const Case& start, const Attempt& attempt) {
      shrinker->run(pass, start.input, attempt);
    };
    passes.push_back({pass.name, run, pass.share, guesses});
  }
  return passes;
}

}  // namespace
}  // namespace flipcheck::on_text

namespace flipcheck {

std::vector<ShrinkPass> text_passes(std::function<bool(const std::string&)> is_valid) {
  const auto shrinker = std::make_shared<on_text::Validated>(std::move(is_valid));
  std::vector<ShrinkPass> passes = on_text::passes_of(shrinker, /*guesses=*/false);
  const auto try_others = [=](const Case& start, const Attempt& attempt) {
    shrinker->try_other_formats(start.input, attempt);
  };
  passes.push_back({"try other formats", try_others, 0.1});
  passes.push_back({"drop blindly", on_text::drop_blindly, 0.08});
  return passes;
}

std::vector<ShrinkPass> guessing_passes(std::function<std::vector<std::string>()> samples) {
  return on_text::passes_of(std::make_shared<on_text::Guessed>(std::move(samples)),
                            /*guesses=*/true);
}

}  // namespace flipcheck
