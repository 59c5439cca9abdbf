#include "harness/check/options.hpp"

#include <fmt/format.h>
#include <getopt.h>

#include <charconv>
#include <cstdlib>
#include <random>

#include "harness/base/error.hpp"
#include "harness/base/files.hpp"

namespace flipcheck::check {
namespace {

constexpr std::string_view kHelp = R"(usage: {} [OPTIONS] [FILE|FOLDER...]

Holds each fast function to its naive one, and shrinks a failure. Files are inputs to replay, such
as a fuzzer's findings or its corpus. Without any, the cases are made from the spec.

  --check NAME      Run only this check
  --seed N          Repeat a run (default: a new seed)
  --seconds S       Search for this long in each check (default: 1)
  --cases N         Try this many cases, however long they take
  --time-limit S    A call of the fast function hangs after this much CPU time (default: 5 s, and
                    20 s more for each MiB of input)

The exit code is 0 if all pass, 1 if a fast function fails, and 2 if there is no verdict.
)";

constexpr option kOptions[]{{"check", required_argument, nullptr, 'k'},
                            {"seed", required_argument, nullptr, 's'},
                            {"seconds", required_argument, nullptr, 't'},
                            {"cases", required_argument, nullptr, 'c'},
                            {"time-limit", required_argument, nullptr, 'l'},
                            {"help", no_argument, nullptr, 'h'},
                            {}};

std::uint64_t whole_number(std::string_view flag, std::string_view text, std::uint64_t least) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc() && end == text.data() + text.size() && number >= least) return number;
  throw Error(fmt::format("{} takes a whole number from {} up, not \"{}\"", flag, least, text));
}

double seconds_in(std::string_view flag, const char* text) {
  char* end = nullptr;
  const double seconds = std::strtod(text, &end);
  if (*end == '\0' && seconds > 0 && seconds < 1e9) return seconds;
  throw Error(fmt::format("{} takes a positive number of seconds, not \"{}\"", flag, text));
}

void add_inputs(const fs::path& path, std::vector<Case>& cases) {
  if (fs::is_directory(path)) {
    for (const fs::path& entry : entries_of(path)) add_inputs(entry, cases);
    return;
  }
  protect(path);
  cases.push_back({.name = path,
                   .input = read_text(path, 256 * kMebibyte),
                   .origin = {Origin::Kind::given, cases.size()}});
}

}  // namespace

std::optional<Options> options_in(int argc, char** argv) {
  Options options{.program = argv[0], .seed = std::random_device()()};
  for (int letter = 0; (letter = getopt_long(argc, argv, "h", kOptions, nullptr)) != -1;) {
    switch (letter) {
      case 'k': options.check = optarg; break;
      case 's': options.seed = whole_number("--seed", optarg, 0); break;
      case 't': options.seconds = seconds_in("--seconds", optarg); break;
      case 'c': options.cases = whole_number("--cases", optarg, 1); break;
      case 'l': options.time_limit = seconds_in("--time-limit", optarg); break;
      case 'h': fmt::print(kHelp, options.program); return std::nullopt;
      default: throw Error("--help lists the options");
    }
  }
  if (optind == argc) return options;
  options.given.emplace();
  for (int at = optind; at < argc; ++at) add_inputs(argv[at], *options.given);
  if (options.given->empty()) throw Error(fmt::format("{} holds no inputs", argv[optind]));
  return options;
}

}  // namespace flipcheck::check
