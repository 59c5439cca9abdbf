#include "harness/problem/drafting.hpp"

#include <fmt/format.h>

#include <optional>

#include "harness/base/text.hpp"
#include "harness/infer/spec_text.hpp"
#include "harness/problem/cases.hpp"
#include "harness/problem/folders/samples.hpp"
#include "harness/toolchain/languages.hpp"

namespace flipcheck {
namespace {

std::vector<Case> samples_at(const fs::path& path) {
  const bool is_folder = fs::is_directory(path);
  if (!is_folder && language_of(path) == nullptr) {
    if (path.extension() == ".out" || path.extension() == ".ans") {
      throw Error(fmt::format("{} is named like an answer: give only the inputs", path.string()));
    }
    return {read_test({path})};
  }
  if (!fs::exists(path)) throw Error(fmt::format("there is no source \"{}\"", path.string()));
  ProblemFiles files;
  read_samples(is_folder ? SampleSearch{path, "", /*is_named=*/true}
                         : SampleSearch{path.parent_path(), path},
               files);
  if (files.tests.empty()) {
    throw Error(fmt::format("found no samples for {}: name the files that hold their inputs",
                            path.string()));
  }
  std::vector<Case> samples;
  samples.reserve(files.tests.size());
  for (const TestFile& test : files.tests) {
    samples.push_back(read_test({test.input, "", test.name}));
  }
  return samples;
}

/// Names the first character that no spec can hold, such as a space that does not break.
void require_draftable(const Case& sample) {
  if (trimmed(sample.input).empty()) {
    throw Error(sample.name + " is empty: expected a sample input");
  }
  std::int64_t number = 0;
  for (const std::string_view line : lines_of(sample.input)) {
    ++number;
    for (const char letter : line) {
      if ((letter >= ' ' && letter <= '~') || letter == '\t' || letter == '\n') continue;
      throw FileError(sample.name, number,
                      fmt::format("a spec describes only visible ASCII, but this line is {}",
                                  with_invisibles(line.substr(0, 60))));
    }
  }
}

/// The likeliest draft that the spec's own parser and reader find to accept every sample. If there
/// is none, `reason` says why the likeliest failed.
std::optional<std::string> checked_draft(const std::vector<Case>& samples, std::string& reason) {
  std::vector<input::Text> texts;
  texts.reserve(samples.size());
  for (const Case& sample : samples) texts.emplace_back(sample.input);
  for (infer::Format& format : infer::formats_of(texts, infer::kUsualEffort)) {
    const infer::InferredModel model(std::move(format), texts);
    const std::vector<input::Document> documents = model.read_all(texts);
    for (const infer::Detail detail : {infer::Detail::rules, infer::Detail::plain}) {
      std::optional<std::string> text = spec_text(model, documents, detail);
      if (!text) continue;
      try {
        const spec::Spec parsed = spec::parse(*text, "the draft");
        for (const Case& sample : samples) require_spec(parsed, sample);
        return text;
      } catch (const Error& error) {
        if (reason.empty()) reason = error.what();
      }
    }
  }
  return std::nullopt;
}

/// Looks for the one sample without which the others have a layout.
std::string odd_one_among(const std::vector<Case>& samples) {
  // Of two, either is the odd one. Each try is a whole search, so many are not tried.
  constexpr std::size_t kFewest = 3, kMost = 6;
  if (samples.size() < kFewest || samples.size() > kMost) return "";
  for (std::size_t odd = 0; odd < samples.size(); ++odd) {
    std::vector<Case> others = samples;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(odd));
    std::string ignored;
    if (checked_draft(others, ignored)) {
      return fmt::format("\nThere is one without {}.", samples[odd].name);
    }
  }
  return "";
}

}  // namespace

std::string draft_spec(const std::vector<std::string>& paths) {
  std::vector<Case> samples;
  for (const std::string& path : paths) {
    for (Case& sample : samples_at(path)) {
      require_draftable(sample);
      samples.push_back(std::move(sample));
    }
  }
  std::string reason;
  if (const std::optional<std::string> text = checked_draft(samples, reason)) {
    return fmt::format(
        "# A draft from {}. Its limits are guesses: put the statement's in their place.\n"
        "# Add what else the statement promises, and remove any rule that it does not.\n{}",
        counted(samples.size(), "sample"), *text);
  }
  if (!reason.empty()) throw Error("cannot draft a spec that accepts the samples: " + reason);
  throw Error(
      "cannot draft a spec: found no layout of all the samples in which each list has a count or "
      "a fixed length. A spec cannot read to the end of a line or of the input." +
      odd_one_among(samples));
}

}  // namespace flipcheck
