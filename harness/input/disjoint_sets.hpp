// Union-find over any numbers, as vertices may be few among many.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

namespace flipcheck::on_text {

class DisjointSets {
 public:
  std::int64_t leader(std::int64_t member) {
    std::int64_t top = member;
    while (parent(top) != top) top = parent(top);
    while (member != top) member = std::exchange(parent(member), top);
    return top;
  }

  /// Puts the set of `member` under the leader of `into`. False if they were one set already.
  bool merge(std::int64_t member, std::int64_t into) {
    member = leader(member);
    into = leader(into);
    parent(member) = into;
    return member != into;
  }

 private:
  static constexpr std::int64_t kDense = 1 << 21;

  std::int64_t& parent(std::int64_t member) {
    if (member < 0 || member >= kDense) return sparse_.try_emplace(member, member).first->second;
    while (std::ssize(dense_) <= member) dense_.push_back(std::ssize(dense_));
    return dense_[member];
  }

  std::vector<std::int64_t> dense_;
  std::unordered_map<std::int64_t, std::int64_t> sparse_;
};

}  // namespace flipcheck::on_text
