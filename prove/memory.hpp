// Loads and stores, at addresses that may depend on the board.
#pragma once

#include <llvm/ADT/STLExtras.h>

#include "globals.hpp"

namespace flipcheck::prove {

class Memory {
 public:
  Memory(Globals& globals, Hazards& hazards) : globals_(globals), hazards_(hazards) {}

  /// What the path that is being followed has allocated.
  Objects locals;

  std::uint32_t allocate(const BitVector& size, std::uint64_t alignment, bool on_heap);
  void release(const Scalar& address);
  Value load(const Scalar& address, llvm::Type* type, std::uint64_t alignment);
  void store(const Scalar& address, llvm::Type* type, std::uint64_t alignment, const Value& value);
  void copy(const Scalar& to, const Scalar& from, const BitVector& size);
  void fill(const Scalar& to, const Scalar& byte, const BitVector& size);

 private:
  /// An object that an access may touch, on some boards and at an offset within [first, last].
  struct Target {
    std::uint32_t number;
    Condition boards;
    BitVector offset;
    std::uint64_t first;
    std::uint64_t last;
  };

  /// Never empty. An access that misses them all is a hazard.
  std::vector<Target> targets(const Scalar& address, std::uint64_t size, std::uint64_t alignment);
  Value read(const Scalar& address, const Slots& slots, std::uint64_t alignment);
  void write(const Scalar& address, const Slots& slots, std::uint64_t alignment,
             const Value& value);
  Object* find(std::uint32_t number);
  Object& writable(const Target& target);
  Slots whole_bytes(llvm::Type* type);
  std::uint64_t fixed_size(const BitVector& size);

  Globals& globals_;
  Hazards& hazards_;
};

}  // namespace flipcheck::prove
