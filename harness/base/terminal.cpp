#include "harness/base/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

bool is_terminal(int descriptor) {
  const char* const kind = std::getenv("TERM");
  return isatty(descriptor) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

}  // namespace

std::string painted(std::string_view text, Colour colour) {
  const char* const no_colour = std::getenv("NO_COLOR");
  if ((no_colour != nullptr && *no_colour != '\0') || !is_terminal(STDOUT_FILENO)) {
    return std::string(text);
  }
  return fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(colour), text);
}

void warn(std::string_view line) { std::fputs((printable(line) + '\n').c_str(), stderr); }

Progress::~Progress() {
  if (shown_at_ > 0 && is_terminal(STDERR_FILENO)) std::fputs("\r\x1b[K", stderr);
}

void Progress::update(double share, std::string_view detail) {
  static const bool terminal = is_terminal(STDERR_FILENO);
  const std::lock_guard lock(mutex_);
  if (clock_.seconds() - shown_at_ < (terminal ? 0.2 : 10)) return;
  shown_at_ = clock_.seconds();
  share = std::clamp(share, 0.0, 1.0);
  if (terminal) {
    const std::string bar(static_cast<std::size_t>(share * 30), '#');
    std::fputs(
        fmt::format("\r{} [{:.<30}] {:3.0f}% {}\x1b[K", label_, bar, share * 100, detail).c_str(),
        stderr);
  } else {
    warn(trimmed(
        fmt::format("{}: {:.0f}% after {:.0f} s  {}", label_, share * 100, shown_at_, detail)));
  }
}

}  // namespace flipcheck
