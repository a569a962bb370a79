#pragma once

#include <cstdint>
#include <cstring>

#if defined(__SSE2__)
#include <immintrin.h>
#endif

// A vector of 32-bit lanes as wide as the instruction set that this file is being compiled for, and the few
// operations on it that the compilers' vector extensions lack. Everything is local to the including file.
namespace pips {
namespace {

#if defined(__AVX512VPOPCNTDQ__)
constexpr std::uint32_t kWidth = 16;
#elif defined(__AVX2__)
constexpr std::uint32_t kWidth = 8;
#else
constexpr std::uint32_t kWidth = 4;
#endif

using Lanes [[gnu::vector_size(4 * kWidth), gnu::may_alias]] = std::int32_t;
using UnsignedLanes [[gnu::vector_size(4 * kWidth)]] = std::uint32_t;
using FloatLanes [[gnu::vector_size(4 * kWidth), gnu::may_alias]] = float;
using ByteLanes [[gnu::vector_size(kWidth)]] = std::uint8_t;

inline Lanes load(const std::uint32_t* words) { return *reinterpret_cast<const Lanes*>(words); }
inline FloatLanes load(const float* values) { return *reinterpret_cast<const FloatLanes*>(values); }
inline void store(std::uint32_t* words, Lanes lanes) { *reinterpret_cast<Lanes*>(words) = lanes; }
inline Lanes splat(std::uint32_t word) { return Lanes{} + static_cast<std::int32_t>(word); }
inline Lanes least(Lanes one, Lanes other) { return one < other ? one : other; }

inline Lanes lane_numbers() {
  alignas(64) static constexpr std::uint32_t kNumbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  return load(kNumbers);
}

// Without an instruction for it, bits are first counted in each byte. So many of those counts can be added up before
// `finish_count` has to add each lane's bytes.
constexpr std::uint32_t kMostPartialCounts = kWidth == 16 ? UINT32_MAX : 31;

// Of the bits in both. The work on `mask` is shared by the calls that have the same one.
inline UnsignedLanes partial_count(Lanes lanes, Lanes mask) {
#if defined(__AVX512VPOPCNTDQ__)
  return UnsignedLanes(_mm512_popcnt_epi32(__m512i(lanes & mask)));
#elif defined(__AVX2__)
  const __m256i table = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  const __m256i low = _mm256_and_si256(__m256i(lanes), __m256i(mask & 0x0F0F0F0F));
  const __m256i high = _mm256_and_si256(__m256i(lanes >> 4), __m256i(mask >> 4 & 0x0F0F0F0F));
  return UnsignedLanes(_mm256_add_epi8(_mm256_shuffle_epi8(table, low), _mm256_shuffle_epi8(table, high)));
#else
  auto bits = UnsignedLanes(lanes & mask);
  bits -= bits >> 1 & 0x55555555;
  bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
  return (bits + (bits >> 4)) & 0x0F0F0F0F;
#endif
}

inline Lanes finish_count(UnsignedLanes partial) {
#if defined(__AVX512VPOPCNTDQ__)
  return Lanes(partial);
#elif defined(__AVX2__)
  return Lanes(_mm256_madd_epi16(_mm256_maddubs_epi16(__m256i(partial), _mm256_set1_epi8(1)), _mm256_set1_epi16(1)));
#else
  const UnsignedLanes halves = (partial & 0x00FF00FF) + (partial >> 8 & 0x00FF00FF);
  return Lanes((halves + (halves >> 16)) & 0xFFFF);
#endif
}

inline Lanes popcount(Lanes lanes) { return finish_count(partial_count(lanes, splat(UINT32_MAX))); }

// A bit for each lane of a comparison's result.
inline std::uint32_t true_bits(Lanes truths) {
#if defined(__AVX512VPOPCNTDQ__)
  return _mm512_test_epi32_mask(__m512i(truths), __m512i(truths));
#elif defined(__AVX2__)
  return _mm256_movemask_ps(__m256(truths));
#elif defined(__SSE2__)
  return _mm_movemask_ps(__m128(truths));
#else
  const Lanes bits = truths & Lanes{1, 2, 4, 8};
  return bits[0] | bits[1] | bits[2] | bits[3];
#endif
}

inline std::uint32_t nonzero_bits(Lanes lanes) {
  return kWidth == 16 ? true_bits(lanes) : true_bits(lanes == 0) ^ ((1U << kWidth) - 1);
}

inline std::uint32_t greater_bits(Lanes one, Lanes other) {
#if defined(__AVX512VPOPCNTDQ__)
  return _mm512_cmpgt_epi32_mask(__m512i(one), __m512i(other));
#else
  return true_bits(one > other);
#endif
}

inline std::uint32_t equal_bits(Lanes one, Lanes other) {
#if defined(__AVX512VPOPCNTDQ__)
  return _mm512_cmpeq_epi32_mask(__m512i(one), __m512i(other));
#else
  return true_bits(one == other);
#endif
}

// Of a word from nonzero_bits. The baseline has no instruction for it, but only four bits to count.
inline std::uint32_t count_bits(std::uint32_t bits) {
  return kWidth > 4 ? __builtin_popcount(bits) : 0x4332322132212110 >> 4 * bits & 15;
}

// Combines all lanes into one. `combine` takes two vectors of any one width.
template <class Combine>
inline std::int32_t fold_lanes(Lanes lanes, const Combine& combine) {
#if defined(__AVX512VPOPCNTDQ__)
  lanes = combine(lanes, __builtin_shufflevector(lanes, lanes, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7));
#endif
  auto four = __builtin_shufflevector(lanes, lanes, 0, 1, 2, 3);
#if defined(__AVX2__)
  four = combine(four, __builtin_shufflevector(lanes, lanes, 4, 5, 6, 7));
#endif
  four = combine(four, __builtin_shufflevector(four, four, 2, 3, 0, 1));
  return combine(four, __builtin_shufflevector(four, four, 1, 0, 3, 2))[0];
}

inline std::int32_t least_lane(Lanes lanes) {
  return fold_lanes(lanes, [](auto one, auto other) { return one < other ? one : other; });
}

inline std::int32_t sum_of_lanes(Lanes lanes) {
  return fold_lanes(lanes, [](auto one, auto other) { return one + other; });
}

// Writes the lanes whose bits are set, one after another. May write a whole vector.
inline void store_chosen(std::uint32_t* words, Lanes lanes, std::uint32_t chosen) {
#if defined(__AVX512VPOPCNTDQ__)
  _mm512_storeu_si512(words, _mm512_mask_compress_epi32(__m512i(lanes), chosen, __m512i(lanes)));
#elif defined(__AVX2__)
  // A table, since PEXT takes hundreds of cycles on AMD's CPUs before Zen 3.
  struct Sources {
    std::uint64_t lanes[256];
  };
  static constexpr Sources kSources = [] {
    Sources table{};
    for (std::uint32_t bits = 1; bits < 256; ++bits)
      table.lanes[bits] = table.lanes[bits & (bits - 1)] << 8 | __builtin_ctz(bits);
    return table;
  }();
  const std::uint64_t sources = kSources.lanes[chosen];
  const __m256i packed = _mm256_permutevar8x32_epi32(__m256i(lanes), _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(sources)));
  std::memcpy(words, &packed, sizeof packed);
#else
  for (std::uint32_t lane = 0; lane < kWidth; words += chosen >> lane++ & 1) *words = lanes[lane];
#endif
}

inline void store_bytes(unsigned char* bytes, Lanes lanes) {
#if defined(__AVX512VPOPCNTDQ__)
  const __m128i narrow = _mm512_maskz_cvtepi32_epi8(0xFFFF, __m512i(lanes));
#elif defined(__AVX2__)
  const __m256i lowest = _mm256_shuffle_epi8(__m256i(lanes), _mm256_set1_epi32(0x0C080400));
  const __m128i narrow = _mm_unpacklo_epi32(_mm256_castsi256_si128(lowest), _mm256_extracti128_si256(lowest, 1));
#else
  const auto narrow = __builtin_convertvector(lanes, ByteLanes);
#endif
  std::memcpy(bytes, &narrow, kWidth);
}

}  // namespace
}  // namespace pips
