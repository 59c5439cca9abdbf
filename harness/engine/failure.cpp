#include "harness/engine/failure.hpp"

#include <array>
#include <string_view>

namespace flipcheck {
namespace {

constexpr std::array<std::array<std::string_view, 2>, 9> kVerdicts{{
    {"AC", "accepted"},
    {"WA", "wrong answer"},
    {"PE", "presentation error: only white space differs"},
    {"TLE", "time limit exceeded"},
    {"MLE", "memory limit exceeded"},
    {"OLE", "output limit exceeded"},
    {"RE", "run-time error"},
    {"CE", "compile error"},
    {"UB", "undefined behaviour"},
}};

}  // namespace

std::string code_of(Verdict verdict) {
  return std::string(kVerdicts.at(static_cast<int>(verdict))[0]);
}

std::string meaning_of(Verdict verdict) {
  return std::string(kVerdicts.at(static_cast<int>(verdict))[1]);
}

}  // namespace flipcheck
