#include "object.hpp"

#include <llvm/ADT/STLExtras.h>

#include <algorithm>

namespace flipcheck::prove {

unsigned Object::stored_together(std::uint64_t offset, std::uint64_t most) const {
  const Byte& first = bytes_[offset];
  unsigned count = 1;
  for (; count < most; ++count) {
    const Byte& next = bytes_[offset + count];
    if (next.whole != first.whole || (next.whole && next.index != first.index + count)) break;
  }
  return count;
}

bool Object::holds_only_constants() const {
  return freed.known() && llvm::all_of(bytes_, [](const Byte& byte) {
           return !byte.whole || (byte.whole->bits.known() && byte.whole->unset.known());
         });
}

Scalar Object::read(std::uint64_t offset, unsigned count) const {
  const Byte& first = bytes_[offset];
  const unsigned run = stored_together(offset, count);
  Scalar low = first.whole ? first.whole->slice(8 * first.index, 8 * run) : unset_scalar(8 * run);
  return run == count ? low : joined(read(offset + run, count - run), low);
}

void Object::write(std::uint64_t offset, const Scalar& scalar) {
  const auto whole = std::make_shared<const Scalar>(scalar);
  for (unsigned n = 0; n < scalar.width() / 8; ++n) bytes_[offset + n] = {whole, n};
}

void Object::fill(std::uint64_t offset, std::uint64_t count, const Scalar& byte) {
  std::fill_n(bytes_.data() + offset, count, Byte{std::make_shared<const Scalar>(byte), 0});
}

void Object::copy(std::uint64_t offset, const Object& source, std::uint64_t from,
                  std::uint64_t count) {
  const std::vector<Byte> copied(source.bytes_.data() + from, source.bytes_.data() + from + count);
  std::copy(copied.begin(), copied.end(), bytes_.data() + offset);
}

void Object::blend(const Condition& condition, const Object& other) {
  freed = select(condition, other.freed, freed);
  for (std::uint64_t offset = 0; offset < size(); ++offset) {
    if (bytes_[offset] == other.bytes_[offset]) continue;
    const auto span = [&](const Object& side) {
      return side.bytes_[offset].whole ? side.stored_together(offset, size() - offset) : 1;
    };
    const unsigned count = std::max(span(*this), span(other));
    write(offset, select(condition, other.read(offset, count), read(offset, count)));
    offset += count - 1;
  }
}

Object& unshared(std::shared_ptr<Object>& object) {
  if (object.use_count() > 1) object = std::make_shared<Object>(*object);
  return *object;
}

void blend(Objects& objects, const Condition& condition, const Objects& others) {
  for (const auto& [number, other] : others) {
    std::shared_ptr<Object>& own = objects.try_emplace(number, other).first->second;
    if (own != other) unshared(own).blend(condition, *other);
  }
}

}  // namespace flipcheck::prove
