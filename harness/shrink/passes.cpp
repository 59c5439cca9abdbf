#include "harness/shrink/passes.hpp"

#include "harness/base/text.hpp"

namespace flipcheck::shrinking {

/// Those that take most off a large input come first, and get most of the time.
std::vector<ShrinkPass> passes_on(const std::shared_ptr<Draft>& draft) {
  // Choosing a model for megabytes takes a second. It is done here, after this pass's one offer, so
  // that it does not use up the slice of the pass that truncates them.
  const auto tidy_and_read = [draft](const Case& /*start*/, const Attempt& attempt) {
    attempt(without_trailing_blanks(attempt.best().input));
    draft->run([](Draft& /*read*/) {}, attempt);
  };
  std::vector<ShrinkPass> passes{{"drop trailing blanks", tidy_and_read}};
  const auto add = [&](std::string_view name, const std::function<void(Draft&)>& pass,
                       double share = 0.03) {
    const auto run = [=](const Case& /*start*/, const Attempt& attempt) {
      draft->run(pass, attempt);
    };
    passes.push_back({std::string(name), run, share});
  };
  add("truncate lists", truncate_lists, 0.2);
  add("halve lists", halve_lists, 0.4);
  add("drop what nothing mentions", drop_unmentioned, 0.05);
  add("lower numbers together", lower_together, 0.05);
  add("thin lists", thin_lists, 0.3);
  add("compress values", compress_values);
  add("shorten names", shorten_names);
  add("drop matched brackets", drop_matched_brackets);
  add("raise and drop", raise_and_drop);
  add("drop by each strategy", drop_by_each_strategy, 0.2);
  add("drop decimals", drop_decimals);
  add("lower each number", lower_each, 0.08);
  add("lower letters", lower_letters);
  add("drop pairs", drop_pairs);
  add("lower pairs", lower_pairs);
  add("swap into order", swap_into_order);
  add("drop and redraw", drop_and_redraw, 0.08);
  return passes;
}

std::vector<ShrinkPass> passes_for(std::shared_ptr<InputModel> model) {
  const auto always = [model = std::move(model)](const Text& /*failing*/) { return model; };
  return passes_on(std::make_shared<Draft>(always));
}

}  // namespace flipcheck::shrinking
