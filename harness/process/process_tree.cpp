#include "harness/process/process_tree.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "harness/base/descriptor.hpp"
#include "harness/base/files.hpp"
#include "harness/base/machine.hpp"
#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

std::vector<std::string> threads_of(pid_t process) {
  std::vector<std::string> folders;
  std::error_code gone;
  for (fs::directory_iterator thread(fmt::format("/proc/{}/task", process), gone), end;
       !gone && thread != end; thread.increment(gone)) {
    folders.push_back(thread->path());
  }
  return folders;
}

void add_children(const std::string& thread, Ids& ids) {
  const std::string list = proc_file(thread + "/children");
  for (const std::string_view id : words_of(list)) ids.push_back(std::stoi(std::string(id)));
}

Ids with_descendants(Ids ids) {
  for (std::size_t next = 0; next < ids.size(); ++next) {
    for (const std::string& thread : threads_of(ids[next])) add_children(thread, ids);
  }
  return ids;
}

/// The part of a stat file after the name, which may itself hold spaces and brackets.
std::string stat_after_name(const std::string& folder) {
  const std::string line = proc_file(folder + "/stat");
  return line.substr(line.rfind(')') + 1);
}

}  // namespace

Ids children_of(pid_t parent) {
  Ids ids;
  add_children(fmt::format("/proc/{0}/task/{0}", parent), ids);
  return ids;
}

Usage usage_of(const Ids& roots) {
  constexpr std::size_t kFirstTime = 11;  // User and system, then the same for reaped children.
  constexpr std::size_t kResidentPages = 21;
  Usage usage;
  for (const pid_t id : with_descendants(roots)) {
    const std::string stat = stat_after_name(fmt::format("/proc/{}", id));
    const auto fields = words_of(stat);
    if (fields.size() <= kResidentPages) continue;
    const auto field = [&](std::size_t index) { return std::stod(std::string(fields[index])); };
    for (std::size_t index = kFirstTime; index < kFirstTime + 4; ++index) {
      usage.cpu_seconds += field(index) / static_cast<double>(sysconf(_SC_CLK_TCK));
    }
    usage.resident_bytes += field(kResidentPages) * static_cast<double>(sysconf(_SC_PAGESIZE));
    ++usage.processes;
    for (const std::string& thread : threads_of(id)) {
      if (usage.runnable) break;
      const std::string state = stat_after_name(thread);
      usage.runnable = state.starts_with(" R");
      usage.blocked = usage.blocked || state.starts_with(" D");
    }
  }
  return usage;
}

double unshared_bytes_of(const Ids& roots) {
  double bytes = 0;
  for (const pid_t id : with_descendants(roots)) {
    const std::string totals = proc_file(fmt::format("/proc/{}/smaps_rollup", id));
    const std::size_t label = totals.find("\nPss:");
    if (label != std::string::npos) bytes += 1024 * std::stod(totals.substr(label + 5));
  }
  return bytes;
}

double end_descendants(const Ids& spared) {
  double cpu_seconds = 0;
  // Each generation's orphans become our children, so this goes on until there are none.
  for (;;) {
    Ids doomed = children_of(getpid());
    std::erase_if(doomed, [&](pid_t id) { return std::count(spared.begin(), spared.end(), id); });
    if (doomed.empty()) return cpu_seconds;
    for (const pid_t id : doomed) {
      kill(-id, SIGKILL);  // Its group too, if it leads one: that outruns a fork bomb.
      kill(id, SIGKILL);
    }
    for (const pid_t id : doomed) {
      rusage usage{};
      wait4(id, nullptr, __WALL, &usage);
      cpu_seconds += cpu_seconds_in(usage);
    }
  }
}

}  // namespace flipcheck
