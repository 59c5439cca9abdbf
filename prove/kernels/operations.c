/* Holds the prover's operations to the CPU's. Built with -DRECORD, this prints what the CPU makes
   of each. With that as recorded.h, it is a kernel that is right only if the prover agrees. */
#include <immintrin.h>
#include <stdio.h>

#define flipcheck_flips right_flips
#include "tests/programs/kernel.c"
#undef flipcheck_flips

typedef uint64_t u64;

static u64 turned(u64 x, int n) { return x << n | x >> (64 - n); }
static __m256i wide(u64 x, u64 y) { return _mm256_setr_epi64x(x, y, ~turned(x, 8), turned(y, 24)); }
static u64 folded(__m256i v) { return v[0] ^ turned(v[1], 7) ^ turned(v[2], 19) ^ turned(v[3], 37); }
static u64 half(__m128i v) { return v[0] ^ turned(v[1], 7); }

static u64 carried(u64 a, u64 b) {
  unsigned long long sum, difference;
  const int carry = _addcarry_u64(a & 2, a, b, &sum), borrow = _subborrow_u64(b & 1, a, b, &difference);
  return sum ^ turned(difference, 9) ^ carry ^ borrow << 1;
}

static u64 overflowed(u64 a, u64 b) {
  int64_t s;
  u64 u;
  short small;
  return __builtin_add_overflow((int64_t)a, (int64_t)b, &s) | __builtin_sub_overflow((int64_t)a, (int64_t)b, &s) << 1 |
         __builtin_add_overflow(a, b, &u) << 2 | __builtin_sub_overflow(a, b, &u) << 3 |
         __builtin_mul_overflow((short)a, (short)b, &small) << 4;
}

static const long long kTable[] = {2, 3, 5, 7, 11, 13, 17, 19};

#define A wide(a, b)
#define B wide(b, a ^ b)
#define LOW(v) _mm256_castsi256_si128(v)
#define ONE(name) folded(_mm256_##name(A))
#define TWO(name) folded(_mm256_##name(A, B))
#define EACH(name, mask) folded(_mm256_##name(A, B & mask))
#define ALL(name) folded(_mm256_##name(A, _mm_set_epi64x(a, b % 2 ? b & 0x100000007 : b >> 1 & 31)))
#define BY(name) folded(_mm256_##name(A, b >> 1 & 127))
#define OPERATIONS                                                                                 \
  X(a + b) X(a - b) X((uint16_t)a * (u64)(uint16_t)b) X((uint8_t)a / ((uint8_t)b | 1U))            \
  X((uint8_t)a % ((uint8_t)b | 1U)) X((int8_t)a / ((int8_t)b | 1)) X((int8_t)a % ((int8_t)b | 1))  \
  X(a << (b & 63)) X(a >> (b & 63)) X((int64_t)a >> (b & 63))                                      \
  X((a < b) | (a <= b) << 1 | (a > b) << 2 | (a >= b) << 3 | (a == b) << 4 | (a != b) << 5)        \
  X(((int)a < (int)b) | ((int)a <= (int)b) << 1 | ((int)a > (int)b) << 2 | ((int)a >= (int)b) << 3) \
  X(__builtin_popcountll(a)) X(__builtin_parityll(a)) X(__builtin_ffsll(a)) X(_tzcnt_u64(a))       \
  X(_lzcnt_u64(a)) X(_lzcnt_u32(b)) X(__builtin_bswap64(a)) X(__builtin_bitreverse64(a))           \
  X(__builtin_rotateleft64(a, b)) X(__builtin_rotateright8(a, b)) X(_pext_u64(a, b))               \
  X(_pdep_u64(a, b)) X(_pext_u32(a, b)) X(_bzhi_u64(a, b & 0x17f)) X(__bextr_u64(a, b & 0x13f3f))  \
  X(__bextr_u32(a, b)) X(carried(a, b)) X(overflowed(a, b))                                        \
  X(EACH(sllv_epi64, 127)) X(EACH(srlv_epi64, 127)) X(TWO(srlv_epi32))                             \
  X(EACH(srav_epi32, 0x3f0000003f)) X(ALL(sll_epi16)) X(ALL(srl_epi64)) X(ALL(sra_epi32))          \
  X(BY(slli_epi64)) X(BY(srli_epi32)) X(BY(srai_epi16)) X(TWO(shuffle_epi8))                       \
  X(TWO(permutevar8x32_epi32)) X(TWO(sad_epu8)) X(TWO(packs_epi16)) X(TWO(packus_epi16))           \
  X(TWO(packs_epi32)) X(TWO(packus_epi32)) X(TWO(madd_epi16)) X(TWO(maddubs_epi16))                \
  X(TWO(mulhi_epi16)) X(TWO(mulhi_epu16)) X(TWO(mulhrs_epi16)) X(TWO(avg_epu8)) X(TWO(sign_epi8))  \
  X(TWO(hadd_epi32)) X(TWO(hsub_epi16)) X(TWO(hadds_epi16)) X(TWO(hsubs_epi16)) X(TWO(adds_epi8))  \
  X(TWO(adds_epu8)) X(TWO(subs_epi16)) X(TWO(subs_epu8)) X(TWO(min_epi8)) X(TWO(max_epu16))        \
  X(ONE(abs_epi8)) X(TWO(cmpgt_epi64)) X(TWO(unpackhi_epi8)) X(_mm256_movemask_epi8(A))            \
  X(_mm256_movemask_pd((__m256d)A)) X(folded(_mm256_blendv_epi8(A, B, ~A)))                        \
  X(_mm256_testz_si256(A, B) | _mm256_testc_si256(A, B) << 1 | _mm256_testnzc_si256(A, B) << 2)    \
  X(half(_mm_shuffle_epi8(LOW(A), LOW(B)))) X(half(_mm_packus_epi16(LOW(A), LOW(B))))              \
  X(folded(_mm256_mask_i64gather_epi64(A, kTable, B & 7, A, 8)))                                   \
  X(half((__m128i)_mm_cvtepi32_ps(LOW(A)))) X(half(_mm_cvtps_epi32((__m128)LOW(A))))               \
  X(half((__m128i)_mm_sub_pd((__m128d)(LOW(A) & ~(1LL << 52)), _mm_set1_pd(3e15))))

#ifdef __AVX512VBMI__
static __m512i widest(__m256i low, __m256i high) { return _mm512_inserti64x4(_mm512_castsi256_si512(low), high, 1); }
static u64 whole(__m512i v) { return folded(_mm512_castsi512_si256(v)) ^ turned(folded(_mm512_extracti64x4_epi64(v, 1)), 3); }

#define C widest(A, B)
#define D widest(~B, _mm256_bslli_epi128(A, 3))
#define PERMUTED(lanes) X(whole(_mm512_permutexvar_##lanes(C, D))) X(TWO(permutexvar_##lanes))
#define AVX512_OPERATIONS                                                                          \
  PERMUTED(epi8) PERMUTED(epi16) PERMUTED(epi32) PERMUTED(epi64)                                   \
  X(half(_mm_permutexvar_epi8(LOW(A), LOW(B)))) X(half(_mm_permutexvar_epi16(LOW(A), LOW(B))))     \
  X(_mm512_movepi8_mask(_mm512_maskz_permutexvar_epi8(b, C, D)))                                   \
  X(folded(_mm256_ternarylogic_epi64(A, B, wide(a + b, ~a), 0xca)))                                \
  X(whole(_mm512_ternarylogic_epi32(C, D, C >> 9, 0x35)))                                          \
  X(folded(_mm256_mask_ternarylogic_epi64(A, b, B, A >> 5, 0x9e)))                                 \
  X(ONE(lzcnt_epi64)) X(whole(_mm512_lzcnt_epi32(C)))
#else
#define AVX512_OPERATIONS
#endif

static const u64 kSamples[][2] = {{0, 0},
                                  {0x8000000080008080, 0x8000000080008080},
                                  {0xffffffffffffffff, 0x7fff7fff7f7f0140},
                                  {0x3fc0000040200000, 0x00000000000a0c2e},
                                  {0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb0b},
                                  {0x4f000000cb7fffff, 0x0123456789ab1c07}};
enum { kCount = sizeof kSamples / sizeof kSamples[0] };

/* Numbered by the order of the list. */
static u64 operation(int number, u64 a, u64 b) {
#define X(expression) if (number-- == 0) return expression;
  OPERATIONS AVX512_OPERATIONS
#undef X
  return 0;
}

#define X(expression) +1
enum { kOperations = OPERATIONS AVX512_OPERATIONS };

#ifdef RECORD
int main(void) {
  for (int n = 0; n < kOperations * kCount; ++n) {
    printf("%luU,\n", operation(n / kCount, kSamples[n % kCount][0], kSamples[n % kCount][1]));
  }
}
#else
static const u64 kRecorded[] = {
#include "recorded.h"
};

/* Constants are folded by the prover. With -DHIDDEN, a 0 that only Z3 can see through is added. */
u64 flipcheck_flips(u64 mover, u64 opponent, int square) {
  u64 zero = 0, differences = 0;
#ifdef HIDDEN
  zero = mover & opponent;
#endif
  for (int number = square; number < kOperations; number += 64) {
    for (int n = 0; n < kCount; ++n) {
      differences |= operation(number, kSamples[n][0] ^ zero, kSamples[n][1] ^ zero) ^ kRecorded[number * kCount + n];
    }
  }
  return right_flips(mover, opponent, square) ^ differences;
}
#endif
