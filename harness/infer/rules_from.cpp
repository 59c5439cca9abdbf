#include "harness/infer/rules_from.hpp"

#include <utility>

#include "harness/infer/passes.hpp"

namespace flipcheck {

std::function<bool(const std::string&)> rules_from(std::vector<std::string> samples,
                                                   const std::string& failing) {
  return std::bind_front(&input::InputModel::admits,
                         infer::guessed_model(input::Text(failing), std::move(samples)));
}

}  // namespace flipcheck
