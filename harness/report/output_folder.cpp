#include "harness/report/output_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <stdexcept>
#include <vector>

#include "harness/base/text.hpp"
#include "harness/report/manifest.hpp"
#include "harness/report/saved_failure.hpp"

namespace flipcheck {
namespace {

constexpr std::array kGuessFiles{"smaller.in", "smaller.ans", "smaller.out"};

/// A source that stands beside the folder goes by its name. Others, such as a/main.cpp and
/// b/main.cpp, are told apart by a hash.
std::string folder_name_for(const std::string& program, const fs::path& folder) {
  const auto with_hash = [](const std::string& name, const std::string& whole) {
    return fmt::format("{}-{:06x}", name, hash_of(whole) >> 16 & 0xffffff);
  };
  std::error_code error;
  const fs::path source = fs::canonical(program, error);
  if (error) return with_hash("command", program);
  const fs::path beside = fs::weakly_canonical(fs::absolute(folder / ".."), error);
  const fs::path relative = source.lexically_relative(beside);
  return relative == source.filename() ? relative.string() : with_hash(source.filename(), relative);
}

fs::path stem_of_shown(const Shrunk& shrunk, const fs::path& folder) {
  return stem_for(shrunk.smallest(), folder, shrunk.guessed ? "smaller" : "failure");
}

std::string save_in(const fs::path& folder, const Shrunk& shrunk, const std::string& origin) {
  Manifest manifest = Manifest::of(folder);
  std::erase_if(manifest.files, [&](const auto& entry) {
    const fs::path file = folder / entry.first;
    const bool is_stale = entry.first.starts_with("smaller.") || entry.first.ends_with(".html");
    // Only a plain name is followed, whatever the manifest says.
    return is_stale && file.filename() == entry.first && !is_protected(file) &&
           manifest.owns(file) && fs::remove(file);
  });
  std::string names;
  const auto save_case = [&](const Failure& failure, const fs::path& stem, bool is_valid) {
    save(failure, stem);
    for (const auto& [path, bytes] : files_of(failure, stem)) {
      if (!bytes) continue;
      manifest.add(path.filename(), *bytes, is_valid && path.extension() == ".in" ? origin : "");
      names += path.filename().string() + ", ";
    }
  };
  save_case(shrunk.smallest(), stem_of_shown(shrunk, folder), !shrunk.guessed);
  if (shrunk.guessed) save_case(shrunk.failure, stem_for(shrunk.failure, folder, "failure"), true);
  write_file(folder / Manifest::kFileName, manifest.text());
  return names;
}

std::vector<fs::path> failures_newest_first(const fs::path& folder) {
  std::map<std::pair<fs::file_time_type, int>, fs::path, std::greater<>> by_age;
  for (int number = 1; number <= kHighestNumber; ++number) {
    const fs::path input = folder / (numbered("failure", number) + ".in");
    std::error_code absent;
    if (fs::is_regular_file(input, absent)) by_age[{fs::last_write_time(input), number}] = input;
  }
  std::vector<fs::path> inputs;
  inputs.reserve(by_age.size());
  for (const auto& [age, input] : by_age) inputs.push_back(input);
  return inputs;
}

}  // namespace

OutputFolder::OutputFolder(fs::path folder, const std::string& program)
    : folder_(std::move(folder)), own_(folder_ / "last" / folder_name_for(program, folder_)) {}

void OutputFolder::protect_what_must_stay() const {
  const bool reruns_a_guess =
      std::ranges::any_of(std::array{own_, folder_}, [](const auto& folder) {
        const Manifest manifest = Manifest::of(folder);
        return std::ranges::any_of(manifest.files, [&](const auto& entry) {
          const fs::path file = folder / entry.first;
          return entry.first.starts_with("smaller") && is_protected(file) && manifest.owns(file);
        });
      });
  for (const fs::path& folder : {own_, folder_}) {
    // The rerun of a guess must not replace the valid failure that it was made from.
    if (reruns_a_guess) protect(folder / "failure.in");
    const Manifest manifest = Manifest::of(folder);
    for (const char* const name : kGuessFiles) {
      if (!manifest.owns(folder / name)) protect(folder / name);
    }
    // A failure that was edited is still ours to replace, but --out may name a folder of the
    // user's.
    for (const char* const name : {"failure.in", "failure.ans", "failure.out"}) {
      if (folder_.filename() != kDefaultName && !manifest.files.contains(name)) {
        protect(folder / name);
      }
    }
  }
}

bool OutputFolder::has_use_for(const fs::path& file) const {
  if (fs::exists(file) && !fs::is_regular_file(file)) return false;
  const auto resolved = [](const fs::path& path) {
    return fs::weakly_canonical(fs::absolute(path));
  };
  return std::ranges::any_of(
      std::array{"failure.in", "failure.ans", "failure.out", "report.html", Manifest::kFileName},
      [&](const char* name) { return resolved(file) == resolved(folder_ / name); });
}

fs::path OutputFolder::input_to_rerun(const Shrunk& shrunk) const {
  protect_what_must_stay();
  return stem_of_shown(shrunk, own_).string() + ".in";
}

std::string OutputFolder::save(const Shrunk& shrunk) const {
  protect_what_must_stay();
  std::string names = save_in(folder_, shrunk, origin_);
  save_in(own_, shrunk, origin_);
  return names;
}

std::string OutputFolder::save_page(std::string_view html) const {
  Manifest manifest = Manifest::of(folder_);
  for (int number = 1;; ++number) {
    std::string name = numbered("report", number) + ".html";
    if (fs::exists(folder_ / name) && !manifest.owns(folder_ / name)) continue;
    write_file(folder_ / name, html);
    manifest.add(name, html);
    write_file(folder_ / Manifest::kFileName, manifest.text());
    return name;
  }
}

std::optional<Case> OutputFolder::last_failure(const IsValid& is_valid) const {
  for (const fs::path& folder : {own_, folder_}) {
    const Manifest manifest = Manifest::of(folder);
    for (const fs::path& input : failures_newest_first(folder)) {
      try {
        Case test{.name = "the last failure",
                  .input = read_file(input, Decoding::bytes, 64 * kMebibyte),
                  .origin = {Origin::Kind::last_failure}};
        const Manifest::File* const file = manifest.find(input.filename(), test.input);
        if (is_valid(test.input, file != nullptr ? file->origin : "")) return test;
      } catch (const std::runtime_error&) {
        continue;  // A run does not need it.
      }
    }
  }
  return std::nullopt;
}

std::string OutputFolder::origin_of(const std::string& input) const {
  for (const fs::path& folder : {own_, folder_}) {
    const Manifest manifest = Manifest::of(folder);
    for (const auto& [name, file] : manifest.files) {
      if (!file.origin.empty() && manifest.find(name, input) != nullptr) return file.origin;
    }
  }
  return "";
}

}  // namespace flipcheck
