#include "harness/toolchain/helper.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <mutex>

#include "harness/base/text.hpp"
#include "harness/toolchain/named_files.hpp"

namespace flipcheck {
namespace {

constexpr std::size_t kQuotedLines = 20;

}  // namespace

/// To make and remove a folder for each call would cost more than a small program's run.
class Helper::FolderPool : public std::enable_shared_from_this<FolderPool> {
 public:
  Folder take() {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) {
      idle_.push_back(&all_.emplace_back(root_.path() / std::to_string(all_.size())));
      fs::create_directory(all_.back());
    }
    const fs::path* const folder = idle_.back();
    idle_.pop_back();
    return {folder, GiveBack{shared_from_this()}};
  }

  /// Saves looking into it.
  static void mark_empty(const Folder& folder) {
    std::get_deleter<GiveBack>(folder)->is_empty = true;
  }

 private:
  struct GiveBack {
    std::shared_ptr<FolderPool> pool;
    bool is_empty = false;

    void operator()(const fs::path* folder) const {
      if (!is_empty && !emptied(*folder)) return;
      const std::lock_guard lock(pool->mutex_);
      pool->idle_.push_back(folder);
    }
  };

  static bool emptied(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;) {
      if (fs::remove_all(*entry, error); !error) entry.increment(error);
    }
    return !error;
  }

  ScratchFolder root_;
  std::mutex mutex_;
  std::deque<fs::path> all_;
  std::vector<const fs::path*> idle_;
};

std::string quoted_block(std::string_view title, std::string_view text) {
  if (trimmed(text).empty()) return "";
  std::string block = fmt::format("\n{}:\n{}", title, indented(abridged(text, kQuotedLines)));
  block.pop_back();
  return block;
}

HelperError::HelperError(const std::string& what, const Case& test)
    : Error(what + (trimmed(test.input).empty() ? "\nThe input is empty."
                                                : quoted_block("The input", test.input))) {
  if (trimmed(abridged(test.input, kQuotedLines)) != trimmed(test.input)) large_input = test.input;
}

Helper::Helper(std::string_view role, const Source& source, Variant variant)
    : Helper(role, source.path, [&] { return build_program(source, variant); }) {}

Helper::Helper(std::string_view role, fs::path path, const std::function<Program()>& build)
    : name_(fmt::format("the {} {}", role, path.string())),
      path_(std::move(path)),
      folders_(std::make_shared<FolderPool>()) {
  protect(path_);
  try {
    program_ = reporting_exceptions(build());
  } catch (const CompileError& error) {
    // As a CompileError it would be taken for the solution's.
    throw Error(name_ + quoted_block("does not build", error.what()).replace(0, 1, " "));
  } catch (const Error& error) {
    throw Error(fmt::format("{} cannot run here: {}", name_, error.what()));
  }
}

Helper::Prepared Helper::prepare(const HelperCall& call) const {
  Folder folder = folders_->take();
  Words arguments = call.arguments;
  for (const auto& [name, bytes] : call.files) {
    const fs::path path = *folder / name;
    if (name.ends_with('/')) {
      fs::create_directories(path);
    } else {
      write_file(path, bytes);
    }
    std::replace(arguments.begin(), arguments.end(), name, path.string());
  }
  Launch launch = launch_of(program_, call.limits, arguments, call.start);
  launch.folder = *folder;
  if (call.adjust) call.adjust(launch);
  return {std::move(launch), std::move(folder)};
}

Helper::Reply Helper::call(const HelperCall& call) const {
  auto [launch, folder] = prepare(call);
  Run done = run_with_files(launch, call.input, call.named_files);
  if (done.succeeded() && lost_a_thread(program_, done)) done.code = 1;
  const bool expected = call.is_expected ? call.is_expected(done) : done.succeeded();
  if (!done.may_have_written && call.files.empty() && call.named_files.empty()) {
    FolderPool::mark_empty(folder);
  }
  if (expected || done.started == Start::fresh || done.timed_out()) {
    return {std::move(done), std::move(folder)};
  }
  HelperCall afresh = call;
  afresh.start = Start::fresh;
  return this->call(afresh);
}

void Helper::blame(const std::string& does, const Run& run, const Case& test,
                   std::string_view output) const {
  throw HelperError(fmt::format("{} {} on {}{}{}", name_, does, test.name,
                                quoted_block("Its standard error", run.errors),
                                quoted_block("The output that it judged", output)),
                    test);
}

}  // namespace flipcheck
