#include "memory.hpp"

#include <algorithm>
#include <bit>

namespace flipcheck::prove {
namespace {

constexpr std::uint64_t kMostPlaces = 1 << 16;

std::uint64_t extent(const Slots& slots) {
  return slots.empty() ? 0 : slots.back().offset + slots.back().width / 8;
}

Slots single_bytes(std::uint64_t count) {
  Slots slots;
  for (std::uint64_t n = 0; n < count; ++n) slots.push_back({n, 8, false});
  return slots;
}

/// A table look-up as a tree of choices on the offset's bits. `first` and `last` are aligned.
Value looked_up(const Object& object, const Slots& slots, const BitVector& offset,
                std::uint64_t first, std::uint64_t last, std::uint64_t alignment) {
  if (first == last) {
    Value value;
    for (const Slot& slot : slots) {
      value.push_back(object.read(first + slot.offset, slot.width / 8));
    }
    return value;
  }
  const unsigned bit = std::bit_width(first ^ last) - 1;
  const std::uint64_t middle = last >> bit << bit;
  return select(offset.bit(bit), looked_up(object, slots, offset, middle, last, alignment),
                looked_up(object, slots, offset, first, middle - alignment, alignment));
}

}  // namespace

std::uint32_t Memory::allocate(const BitVector& size, std::uint64_t alignment, bool on_heap) {
  auto object = std::make_shared<Object>(fixed_size(size), alignment);
  object->on_heap = on_heap;
  const std::uint32_t number = globals_.new_number();
  (on_heap && globals_.initialising ? globals_.objects : locals)[number] = std::move(object);
  return number;
}

void Memory::release(const Scalar& address) {
  if (address.bits.is_zero() && address.unset.is_zero()) return;
  if (!address.bits.known()) hazards_.unknown("freeing an address that depends on the board");
  const Target target = targets(address, 0, 1)[0];
  Object& object = writable(target);
  if (!object.on_heap || target.first != 0) hazards_.undefined("freeing what was not allocated");
  object.freed = always();
}

Value Memory::load(const Scalar& address, llvm::Type* type, std::uint64_t alignment) {
  const Slots slots = whole_bytes(type);
  Value value = read(address, slots, alignment);
  for (std::size_t n = 0; n < slots.size(); ++n) {
    if (value[n].is_address == slots[n].is_pointer) continue;
    hazards_.unknown_if(nonzero(value[n].bits), "an address used as a number, or the reverse");
  }
  return value;
}

void Memory::store(const Scalar& address, llvm::Type* type, std::uint64_t alignment,
                   const Value& value) {
  write(address, whole_bytes(type), alignment, value);
}

void Memory::copy(const Scalar& to, const Scalar& from, const BitVector& size) {
  const std::uint64_t count = fixed_size(size);
  if (count == 0) return;
  if (to.bits.known() && from.bits.known()) {
    const Target source = targets(from, count, 1)[0];
    const Target target = targets(to, count, 1)[0];
    Object& object = writable(target);
    object.copy(target.first, *find(source.number), source.first, count);
  } else {
    write(to, single_bytes(count), 1, read(from, single_bytes(count), 1));
  }
}

void Memory::fill(const Scalar& to, const Scalar& byte, const BitVector& size) {
  const std::uint64_t count = fixed_size(size);
  if (count == 0) return;
  if (to.bits.known()) {
    const Target target = targets(to, count, 1)[0];
    writable(target).fill(target.first, count, byte);
  } else {
    write(to, single_bytes(count), 1, Value(count, byte));
  }
}

std::vector<Memory::Target> Memory::targets(const Scalar& address, std::uint64_t size,
                                            std::uint64_t alignment) {
  hazards_.undefined_if(nonzero(address.unset), "a use of an uninitialised pointer");
  const BitVector number = object_number(address);
  const BitVector offset = address.bits.slice(0, 32) - BitVector(32, kObjectStart);
  const std::uint64_t first =
      llvm::alignTo(offset.range().getUnsignedMin().getZExtValue(), alignment);
  const std::uint64_t most = offset.range().getUnsignedMax().getZExtValue();
  const std::uint64_t last_number =
      number.range().getUnsignedMax().getLimitedValue(globals_.last_number());
  std::vector<Target> found;
  Condition inside = never();
  Condition misaligned = nonzero(offset & offset.like(alignment - 1));
  for (auto n = number.range().getUnsignedMin().getZExtValue(); n <= last_number; ++n) {
    const Object* const object = find(n);
    if (!object || object->size() < size) continue;
    const Condition boards = equal(number, number.like(n));
    const std::uint64_t room = object->size() - size;
    inside = inside | (boards & ~object->freed & below(offset, offset.like(room + 1)));
    if (object->alignment < alignment) misaligned = misaligned | boards;
    const std::uint64_t last = llvm::alignDown(std::min(most, room), alignment);
    if (first > last) continue;
    if ((last - first) / alignment >= kMostPlaces) {
      hazards_.unknown("an index that could reach more than 65536 places");
    }
    found.push_back({static_cast<std::uint32_t>(n), boards, offset, first, last});
  }
  hazards_.undefined_if(~inside, "an access out of bounds");
  hazards_.undefined_if(misaligned, "an access that is not aligned for its type");
  if (found.empty()) hazards_.undefined("an access out of bounds");
  return found;
}

Value Memory::read(const Scalar& address, const Slots& slots, std::uint64_t alignment) {
  Value value;
  for (const Target& target : targets(address, extent(slots), alignment)) {
    const Value here =
        looked_up(*find(target.number), slots, target.offset, target.first, target.last, alignment);
    value = value.empty() ? here : select(target.boards, here, value);
  }
  return value;
}

void Memory::write(const Scalar& address, const Slots& slots, std::uint64_t alignment,
                   const Value& value) {
  for (const Target& target : targets(address, extent(slots), alignment)) {
    Object& object = writable(target);
    for (std::uint64_t at = target.first; at <= target.last; at += alignment) {
      const Condition hit = target.boards & equal(target.offset, BitVector(32, at));
      for (std::size_t n = 0; n < slots.size(); ++n) {
        const std::uint64_t offset = at + slots[n].offset;
        object.write(offset, select(hit, value[n], object.read(offset, slots[n].width / 8)));
      }
    }
  }
}

Object* Memory::find(std::uint32_t number) {
  const auto local = locals.find(number);
  return local != locals.end() ? local->second.get() : globals_.find(number, hazards_);
}

Object& Memory::writable(const Target& target) {
  if (const auto local = locals.find(target.number); local != locals.end()) {
    return unshared(local->second);
  }
  Object& object = *find(target.number);
  if (object.constant && target.boards.known()) hazards_.undefined("a write to a constant");
  // All paths share the globals. Start-up sees no board, so only chance can give it a second path.
  if (globals_.initialising && hazards_.guard.empty()) return object;
  if (globals_.initialising) hazards_.unknown("a write that depends on the clock or on chance");
  hazards_.unknown("a write to global state, which could make an answer depend on earlier calls,");
}

Slots Memory::whole_bytes(llvm::Type* type) {
  Slots slots = globals_.slots_of(type, hazards_);
  for (const Slot& slot : slots) {
    if (slot.width % 8 != 0) hazards_.unknown("an access to part of a byte");
  }
  return slots;
}

std::uint64_t Memory::fixed_size(const BitVector& size) {
  if (!size.known()) hazards_.unknown("a size that depends on the board");
  if (size.known()->ugt(kLargestObject)) hazards_.unknown("a size over 16 MiB");
  return size.known()->getZExtValue();
}

}  // namespace flipcheck::prove
