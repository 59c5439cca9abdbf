#include <fmt/format.h>

#include "harness/cli/commands.hpp"
#include "harness/problem/drafting.hpp"

namespace flipcheck::cli {

Command spec_command() {
  static std::vector<std::string> files;
  return {"spec",
          "Draft a spec from sample inputs, for you to correct",
          "flipcheck spec b.cpp > b.spec\n"
          "flipcheck spec 1.in 2.in 3.in",
          {texts("FILE", files, "The sample inputs, their folder, or a source that has samples")},
          [] {
            fmt::print("{}", draft_spec(or_standard_input(files)));
            return kAllWell;
          }};
}

}  // namespace flipcheck::cli
