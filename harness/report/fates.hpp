// What each count of cases is called, in the JSON and in words.
#pragma once

#include <array>
#include <string_view>

#include "harness/engine/evidence.hpp"

namespace flipcheck {

struct FateName {
  Fate fate;
  std::string_view key;
  /// They follow the number.
  std::string_view words;
};

inline constexpr std::array<FateName, kFates> kFateNames{{
    {Fate::compared, "compared", "compared"},
    {Fate::no_reference, "no_reference", "held to the limits only, as there is no reference"},
    {Fate::reference_too_slow, "reference_too_slow",
     "held to the limits only, as the reference is too slow"},
    {Fate::reference_crashed, "reference_crashed",
     "held to the limits only, as the reference crashes"},
    {Fate::repeated, "repeated", "repeated"},
    {Fate::invalid, "invalid", "invalid"},
    {Fate::out_of_time, "out_of_time", "left out for lack of time"},
    {Fate::unfinished, "unfinished", "left out, as the solution is slow on them"},
    {Fate::too_large, "too_large", "left out as too large for the solution"},
}};

}  // namespace flipcheck
