// The x86 integer intrinsics that clang does not write in plain IR, up to AVX2 and a few of
// AVX-512's.
#include <llvm/ADT/StringSwitch.h>

#include "floats.hpp"
#include "operations.hpp"

namespace flipcheck::prove {
namespace {

using Lanes = std::vector<BitVector>;

BitVector extracted(const BitVector& source, const BitVector& mask) {
  BitVector result = source.like(0);
  for (unsigned n = source.width(); n-- > 0;) {
    result =
        select(mask.bit(n), joined(result.slice(0, source.width() - 1), source.bit(n)), result);
  }
  return result;
}

BitVector deposited(BitVector source, const BitVector& mask) {
  BitVector result = source.like(0);
  for (unsigned n = 0; n < source.width(); ++n) {
    result = result | select(mask.bit(n) & source.bit(0), source.like(1ULL << n), source.like(0));
    source = select(mask.bit(n), source >> source.like(1), source);
  }
  return result;
}

BitVector low_bits(const BitVector& source, const BitVector& count) {
  return source & ~(~source.like(0) << count.zero_extended(source.width()));
}

/// A count of any size is allowed, and one that is too large shifts everything out.
BitVector shifted(Opcode opcode, const BitVector& lane, const BitVector& count) {
  const BitVector width = lane.like(lane.width());
  const Condition fits = below(count, count.like(lane.width()));
  return binary(opcode, lane, select(fits, count.zero_extended(lane.width()), width));
}

BitVector clamped(const BitVector& word, unsigned width, bool is_signed) {
  const BitVector least = word.like(is_signed ? -(1ULL << (width - 1)) : 0);
  const BitVector most = word.like((1ULL << (width - is_signed)) - 1);
  return select(less(word, least), least, select(less(most, word), most, word)).slice(0, width);
}

BitVector product(const BitVector& a, const BitVector& b) {
  return a.sign_extended(32) * b.sign_extended(32);
}

BitVector chosen(BitVectors lanes, const BitVector& index) {
  if (lanes.size() == 1) return lanes[0];
  const std::size_t half = lanes.size() / 2;
  return select(index.bit(llvm::Log2_64(half)), chosen(lanes.drop_front(half), index),
                chosen(lanes.take_front(half), index));
}

BitVector side_by_side(BitVectors lanes) {
  return lanes.size() == 1 ? lanes[0] : joined(side_by_side(lanes.drop_front()), lanes[0]);
}

using LaneOperation = BitVector (*)(BitVectors);

/// The instructions in which each lane of the result depends on the same lane of the operands.
LaneOperation lane_operation(llvm::StringRef name) {
  return llvm::StringSwitch<LaneOperation>(name)
      .StartsWith("pext.", [](BitVectors x) { return extracted(x[0], x[1]); })
      .StartsWith("pdep.", [](BitVectors x) { return deposited(x[0], x[1]); })
      .StartsWith("bzhi.", [](BitVectors x) { return low_bits(x[0], x[1].slice(0, 8)); })
      .StartsWith(
          "bextr.",
          [](BitVectors x) { return low_bits(x[0] >> (x[1] & x[1].like(255)), x[1].slice(8, 8)); })
      .StartsWith("psll", [](BitVectors x) { return shifted(Opcode::Shl, x[0], x[1]); })
      .StartsWith("psrl", [](BitVectors x) { return shifted(Opcode::LShr, x[0], x[1]); })
      .StartsWith("psra", [](BitVectors x) { return shifted(Opcode::AShr, x[0], x[1]); })
      .StartsWith("pmulh.w", [](BitVectors x) { return product(x[0], x[1]).slice(16, 16); })
      .StartsWith("pmulhu.w",
                  [](BitVectors x) {
                    return (x[0].zero_extended(32) * x[1].zero_extended(32)).slice(16, 16);
                  })
      .StartsWith(
          "pmul.hr.sw",
          [](BitVectors x) { return (product(x[0], x[1]) + BitVector(32, 1 << 14)).slice(15, 16); })
      .StartsWith("pavg.",
                  [](BitVectors x) { return (x[0] | x[1]) - ((x[0] ^ x[1]) >> x[0].like(1)); })
      .StartsWith("psign.",
                  [](BitVectors x) {
                    return select(x[1].sign(), x[0].like(0) - x[0],
                                  select(nonzero(x[1]), x[0], x[1]));
                  })
      .StartsWith("pblendvb", [](BitVectors x) { return select(x[2].sign(), x[1], x[0]); })
      .StartsWith("blendv", [](BitVectors x) { return select(x[2].sign(), x[1], x[0]); })
      .StartsWith("pternlog.",
                  [](BitVectors x) {
                    BitVector result = x[0].like(0);
                    for (unsigned row = 0; row < 8; ++row) {
                      const BitVector match = (row & 4 ? x[0] : ~x[0]) & (row & 2 ? x[1] : ~x[1]) &
                                              (row & 1 ? x[2] : ~x[2]);
                      result = select(x[3].bit(row), result | match, result);
                    }
                    return result;
                  })
      .Default(nullptr);
}

/// The instructions that work on each 128 bits apart. Gives nothing for any other.
Lanes within_128_bits(llvm::StringRef name, BitVectors a, BitVectors b) {
  const auto is = [&](llvm::StringRef start) { return name.find(start) == 0; };
  Lanes both(a.begin(), a.end());
  both.insert(both.end(), b.begin(), b.end());
  Lanes result;
  const auto make = [&](std::size_t count, auto lane) {
    for (std::size_t n = 0; n < count; ++n) result.push_back(lane(n));
  };
  if (is("pshuf.b")) {
    make(16, [&](int n) { return select(b[n].sign(), BitVector(8, 0), chosen(a, b[n])); });
  } else if (is("packss") || is("packus")) {
    make(both.size(), [&](int n) { return clamped(both[n], a[0].width() / 2, is("packss")); });
  } else if (is("pmadd.wd")) {
    make(4,
         [&](int n) { return product(a[2 * n], b[2 * n]) + product(a[2 * n + 1], b[2 * n + 1]); });
  } else if (is("pmadd.ub.sw")) {
    const auto term = [&](int n) { return product(a[n].zero_extended(16), b[n]); };
    make(8, [&](int n) { return clamped(term(2 * n) + term(2 * n + 1), 16, true); });
  } else if (is("phadd.") || is("phsub.")) {
    make(a.size(), [&](int n) {
      const BitVector exact =
          binary(is("phadd") ? Opcode::Add : Opcode::Sub, both[2 * n].sign_extended(32),
                 both[2 * n + 1].sign_extended(32));
      return name.contains(".sw") ? clamped(exact, 16, true) : exact.slice(0, a[0].width());
    });
  } else if (is("psad.bw")) {
    make(2, [&](int half) {
      BitVector sum(16, 0);
      for (int n = 8 * half; n < 8 * half + 8; ++n) {
        sum = sum + select(below(a[n], b[n]), b[n] - a[n], a[n] - b[n]).zero_extended(16);
      }
      return sum.zero_extended(64);
    });
  }
  return result;
}

Lanes across_lanes(llvm::StringRef name, const std::vector<Lanes>& x) {
  const auto is = [&](llvm::StringRef start) { return name.find(start) == 0; };
  Lanes result;
  if (is("pmovmskb") || is("movmsk.")) {
    for (const BitVector& lane : x[0]) result.push_back(lane.sign());
    return {side_by_side(result).zero_extended(32)};
  }
  if (is("ptestz") || is("ptestc") || is("ptestnzc")) {
    const Condition z = ~nonzero(side_by_side(x[0]) & side_by_side(x[1]));
    const Condition c = ~nonzero(~side_by_side(x[0]) & side_by_side(x[1]));
    return {(is("ptestz") ? z : is("ptestc") ? c : ~z & ~c).zero_extended(32)};
  }
  if (is("addcarry.") || is("subborrow.")) {
    const Opcode opcode = is("addcarry.") ? Opcode::Add : Opcode::Sub;
    const unsigned width = x[1][0].width();
    const auto wide = [&](const BitVector& word) { return word.zero_extended(width + 1); };
    const BitVector exact = binary(opcode, wide(x[1][0]), wide(x[2][0]) + wide(nonzero(x[0][0])));
    return {exact.sign().zero_extended(8), exact.slice(0, width)};
  }
  if (x.size() == 2 && x[0].size() > 1 && x[0].size() == x[1].size()) {
    const std::size_t count = 128 / x[0][0].width();
    for (std::size_t n = 0; n + count <= x[0].size(); n += count) {
      llvm::append_range(result, within_128_bits(name, BitVectors(x[0]).slice(n, count),
                                                 BitVectors(x[1]).slice(n, count)));
    }
  }
  return result;
}

/// Lanes that no index names may be unset, as they are after a cast to a wider vector.
Value permuted(const Value& table, const Value& indices, Hazards& hazards) {
  Lanes bits;
  Lanes unset;
  for (const Scalar& lane : table) {
    bits.push_back(lane.bits);
    unset.push_back(lane.unset);
  }
  Value result;
  for (const Scalar& index : indices) {
    hazards.unknown_if(nonzero(index.unset), "a partly uninitialised index of a permutation");
    result.emplace_back(chosen(bits, index.bits), chosen(unset, index.bits));
  }
  return result;
}

}  // namespace

std::optional<Value> x86_intrinsic(llvm::StringRef name, Operands operands, Hazards& hazards) {
  const auto [extension, instruction] = name.split('.');
  // MMX shares these names, but not their lanes.
  if (extension == "mmx" || (extension == "ssse3" && !name.contains(".128"))) return std::nullopt;
  if (instruction == "cvtps2dq" || instruction == "cvt.ps2dq.256") {
    return lane_by_lane(operands, [&](BitVectors x) { return nearest_integer(x[0], hazards); });
  }
  const llvm::StringRef stem = instruction.split('.').first;
  if (stem == "permd" || stem == "permps" || stem == "permvar") {
    return permuted(operands[0], operands[1], hazards);
  }
  if (const LaneOperation operation = lane_operation(instruction)) {
    if (stem != "psll" && stem != "psrl" && stem != "psra") {
      return lane_by_lane(operands, operation);
    }
    // One count for all lanes, in the low 64 bits of a vector.
    Scalar count = operands[1][0];
    for (int n = 1; count.width() < 64; ++n) count = joined(operands[1][n], count);
    return lane_by_lane({operands[0], {count}}, operation);
  }
  std::vector<Lanes> words;
  for (const Value& operand : operands) {
    words.emplace_back();
    for (const Scalar& lane : operand) {
      hazards.unknown_if(nonzero(lane.unset), "a partly uninitialised operand of " + name);
      words.back().push_back(lane.bits);
    }
  }
  const bool has_extension = extension != "addcarry" && extension != "subborrow";
  const Lanes result = across_lanes(has_extension ? instruction : name, words);
  if (result.empty()) return std::nullopt;
  return Value(result.begin(), result.end());
}

}  // namespace flipcheck::prove
