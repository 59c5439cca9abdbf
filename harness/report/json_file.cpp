#include "harness/report/json_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace flipcheck {

void read_json(const fs::path& path, std::string_view expected,
               const std::function<void(const Json&)>& take) {
  const std::string text = read_text(path, 256 * kMebibyte);
  // The library's messages begin with its own code for the error, and some then give a place.
  const auto after = [](std::string_view message, std::string_view mark) {
    return printable(message.substr(message.find(mark) + mark.size(), 200));
  };
  try {
    take(Json::parse(text));
  } catch (const Json::parse_error& error) {
    const std::string_view before = std::string_view(text).substr(0, error.byte - 1);
    throw FileError(path, 1 + std::ranges::count(before, '\n'),
                    fmt::format("expected {}, as JSON: {}", expected, after(error.what(), ": ")));
  } catch (const Json::exception& error) {
    throw Error(
        fmt::format("{}: expected {}: {}", path.string(), expected, after(error.what(), "] ")));
  } catch (const std::invalid_argument& error) {
    throw Error(fmt::format("{}: expected {}: {}", path.string(), expected, error.what()));
  }
}

}  // namespace flipcheck
