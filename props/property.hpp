// Properties are rules about judge inputs. RapidCheck supplies the generators' choices, so whatever
// it shrinks them to is still a valid input.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "harness/builtin/implementations.hpp"
#include "harness/builtin/problem.hpp"

namespace flipcheck::props {

using Rule = std::function<bool(const std::string& input)>;

/// Fails the current test if an input breaks `rule`, and saves the smallest such input.
void for_all_inputs(const std::string& problem, const Rule& rule, int subtask = 0);

/// The same, with the rule applied to the reference and to each of the problem's solvers.
void for_all_solvers(const std::string& problem,
                     const std::function<bool(const SolveFunction&, const std::string&)>& rule,
                     int subtask = 0);

/// Prints the share of inputs in each class, and fails the current test if a class is empty.
void require_classes(const std::string& problem, const std::map<std::string, Rule>& classes,
                     int subtask = 0);

/// The reference, and each kernel.
std::vector<Implementation> all_implementations();

}  // namespace flipcheck::props
