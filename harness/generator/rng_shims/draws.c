/* Linked into a C or C++ generator, as the source of all its random numbers and of its clock.
 * draw_plan.hpp describes the plan that it reads and the record that it writes.
 *
 * It is compiled in the generator's own language and dialect, so it keeps to what they all share.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

extern void* __libc_stack_end;
extern char __executable_start, __etext;

static struct {
  uint64_t seed, cap, budget;
  uint64_t recorded, size_sites, replayed;
} plan;
static uint64_t *size_sites, *replayed_sites, *replayed_values;
static uint64_t made, capped, missed, cursor;
static FILE* record;

static uint64_t* read_words(uint64_t count) {
  uint64_t* const words = (uint64_t*)calloc(count + 1, sizeof *words);
  if (!words || fread(words, sizeof *words, count, stdin) != count) abort();
  return words;
}

/* After the server's constructor, and before the generator's. */
__attribute__((constructor(101))) static void read_plan(void) {
  if (fread(&plan, sizeof plan, 1, stdin) != 1) abort();
  size_sites = read_words(3 * plan.size_sites);
  replayed_sites = read_words(plan.replayed);
  replayed_values = read_words(plan.replayed);
  if (plan.recorded) record = fopen(".draws", "wb");
}

__attribute__((destructor(101))) static void record_total(void) {
  if (record) fwrite(&made, sizeof made, 1, record);
}

static uint64_t mixed(uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9ULL;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111ebULL;
  return bits ^ bits >> 31;
}

/* A site takes in the callers, as most generators draw all their numbers in one helper. A library's
 * frame may hold no frame pointer, so each step is checked. */
static uint64_t site_of(void** frame) {
  uint64_t site = 0;
  int depth;
  for (depth = 0; depth < 10; ++depth) {
    char* const caller = (char*)frame[1];
    void** const outer = (void**)frame[0];
    if (caller < &__executable_start || caller >= &__etext) break;
    site = mixed(site + (uint64_t)(caller - &__executable_start));
    if (outer <= frame || outer + 2 > (void**)__libc_stack_end || (uintptr_t)outer % 8) break;
    frame = outer;
  }
  return site;
}

static uint64_t replay(uint64_t site, uint64_t plain, uint64_t most) {
  uint64_t at = cursor;
  while (at < plan.replayed && replayed_sites[at] != site) ++at;
  if (at == plan.replayed) return plain % (missed++ / 2 + 1);
  cursor = at + 1;
  return replayed_values[at] < most ? replayed_values[at] : most;
}

static uint64_t cap(uint64_t plain, uint64_t most, uint64_t lowest, uint64_t unit) {
  const uint64_t units = plan.cap + capped++ / 64;
  if (unit == 0) return lowest;
  return units > most / unit ? plain : lowest + plain % (units * unit);
}

static uint64_t overridden(uint64_t site, uint64_t plain, uint64_t most) {
  uint64_t at;
  if (plan.replayed) return replay(site, plain, most);
  for (at = 0; at < plan.size_sites; ++at) {
    const uint64_t* const size = size_sites + 3 * at;
    if (size[0] == site) return cap(plain, most, size[1], size[2]);
  }
  return plain;
}

/* From 0 to `most`. `place` is an engine's whole state: its stream, and how far along it is. */
__attribute__((noinline)) uint64_t flipcheck_draw(uint64_t* place, uint64_t most) {
  const uint64_t bits = mixed(plan.seed + mixed(++*place));
  uint64_t value = most + 1 ? bits % (most + 1) : bits;
  if (plan.budget && made >= plan.budget) _Exit(1);
  if (plan.size_sites || plan.replayed || made < plan.recorded) {
    const uint64_t site = site_of((void**)__builtin_frame_address(0));
    value = overridden(site, value, most);
    if (record && made < plan.recorded) {
      const uint64_t draw[] = {site, value, most, *place};
      fwrite(draw, sizeof draw, 1, record);
    }
  }
  ++made;
  return value;
}

/* A seed may come from anywhere, so all that counts of it is whether it was used before. */
uint64_t flipcheck_stream(uint64_t seed) {
  enum { kRemembered = 256 };
  static uint64_t seeds[kRemembered], streams;
  uint64_t at;
  for (at = 0; at < streams && at < kRemembered; ++at) {
    if (seeds[at] == seed) return (at + 1) << 36;
  }
  if (streams < kRemembered) seeds[streams] = seed;
  return ++streams << 36;
}

/* Weak, so that a generator's own function of the same name wins. */
#define SHIM(name, declaration)                    \
  declaration __asm__(name) __attribute__((weak)); \
  declaration

/* Each of these has a stream of its own, until it is seeded. */
static uint64_t rand_place = 1ULL << 62, rand48_place = 2ULL << 62, device_place = 3ULL << 62;

uint64_t flipcheck_device(uint64_t most) { return flipcheck_draw(&device_place, most); }

SHIM("srand", void flipcheck_srand(unsigned seed)) { rand_place = flipcheck_stream(seed); }
SHIM("srandom", void flipcheck_srandom(unsigned seed)) { flipcheck_srand(seed); }
SHIM("rand", int flipcheck_rand(void)) { return flipcheck_draw(&rand_place, RAND_MAX); }
SHIM("random", long flipcheck_random(void)) { return flipcheck_draw(&rand_place, INT32_MAX); }

SHIM("srand48", void flipcheck_srand48(long seed)) { rand48_place = flipcheck_stream(~seed); }
SHIM("lrand48", long flipcheck_lrand48(void)) { return flipcheck_draw(&rand48_place, INT32_MAX); }
SHIM("mrand48", long flipcheck_mrand48(void)) {
  return (int32_t)flipcheck_draw(&rand48_place, UINT32_MAX);
}
SHIM("drand48", double flipcheck_drand48(void)) {
  return (double)flipcheck_draw(&rand48_place, (1ULL << 48) - 1) / (double)(1ULL << 48);
}

/* The clock may seed an engine of the generator's own. Each reading is a tick later, so that a wait
 * ends. */
static int64_t ticks;

SHIM("time", long flipcheck_time(long* copy)) {
  const long seconds = (long)(mixed(plan.seed) >> 34) + ++ticks;
  if (copy) *copy = seconds;
  return seconds;
}
SHIM("_ZNSt6chrono3_V212steady_clock3nowEv", int64_t flipcheck_steady_now(void)) {
  return (int64_t)(mixed(plan.seed) >> 4) + ++ticks * 1000;
}
SHIM("_ZNSt6chrono3_V212system_clock3nowEv", int64_t flipcheck_system_now(void)) {
  return flipcheck_steady_now();
}

#ifdef __cplusplus
}
#endif
