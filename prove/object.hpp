// The bytes of one variable or allocation.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "value.hpp"

namespace flipcheck::prove {

class Object {
 public:
  Object(std::uint64_t size, std::uint64_t aligned_to) : alignment(aligned_to), bytes_(size) {}

  std::uint64_t alignment;
  bool constant = false;
  bool on_heap = false;
  /// Whether start-up left a value here that came from the clock or from chance.
  bool unpredictable = false;
  Condition freed = never();

  std::uint64_t size() const { return bytes_.size(); }
  bool holds_only_constants() const;
  Scalar read(std::uint64_t offset, unsigned count) const;
  void write(std::uint64_t offset, const Scalar& scalar);
  void fill(std::uint64_t offset, std::uint64_t count, const Scalar& byte);
  void copy(std::uint64_t offset, const Object& source, std::uint64_t from, std::uint64_t count);
  /// Takes `other`'s contents on the boards where `condition` holds.
  void blend(const Condition& condition, const Object& other);

 private:
  // A byte points into the scalar that was stored, so that a load gets that scalar back whole.
  struct Byte {
    std::shared_ptr<const Scalar> whole;  // Null if nothing was stored.
    unsigned index = 0;
    bool operator==(const Byte&) const = default;
  };

  /// How many bytes from `offset`, up to `most`, were stored together.
  unsigned stored_together(std::uint64_t offset, std::uint64_t most) const;

  std::vector<Byte> bytes_;
};

/// Objects by number. Paths share an object until one of them writes to it.
using Objects = std::map<std::uint32_t, std::shared_ptr<Object>>;

Object& unshared(std::shared_ptr<Object>& object);
void blend(Objects& objects, const Condition& condition, const Objects& others);

}  // namespace flipcheck::prove
