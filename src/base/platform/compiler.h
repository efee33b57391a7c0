#pragma once

// What GCC and Clang offer beyond C++20.

#include <cstdint>

namespace cgt::platform {

__extension__ using Int128 = __int128;
__extension__ using UInt128 = unsigned __int128;

/// Each stores the exact result and returns true, if the type of `result` can hold it.
template <typename A, typename B, typename Result>
[[gnu::always_inline]] inline bool checked_add(A a, B b, Result& result) {
  return !__builtin_add_overflow(a, b, &result);
}
template <typename A, typename B, typename Result>
[[gnu::always_inline]] inline bool checked_subtract(A a, B b, Result& result) {
  return !__builtin_sub_overflow(a, b, &result);
}
template <typename A, typename B, typename Result>
[[gnu::always_inline]] inline bool checked_multiply(A a, B b, Result& result) {
  return !__builtin_mul_overflow(a, b, &result);
}

inline std::uint64_t byteswap(std::uint64_t word) { return __builtin_bswap64(word); }

/// Whether an odd number of bits are set. It is much quicker than counting them, on a processor of unknown make.
inline bool has_odd_parity(std::uint32_t word) { return __builtin_parity(word) != 0; }

/// Starts to bring memory into the cache.
[[gnu::always_inline]] inline void prefetch(const void* address) { __builtin_prefetch(address); }

/// Where the caller's frame is, even under a sanitizer that moves local variables to the heap.
[[gnu::always_inline]] inline std::uintptr_t stack_pointer() {
  return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
}

/// A function marked CGT_WITH_POPCOUNT, and all that it calls, counts bits in one instruction. Call it only if
/// `has_popcount()`.
#ifdef __x86_64__
#define CGT_WITH_POPCOUNT [[gnu::target("popcnt"), gnu::flatten]]
inline bool has_popcount() { return __builtin_cpu_supports("popcnt"); }
#else
#define CGT_WITH_POPCOUNT
inline bool has_popcount() { return true; }
#endif

}  // namespace cgt::platform
