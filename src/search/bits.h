/* What the hot loop asks of the compiler, with plain C for compilers that lack it. */
#ifndef SEARCH_BITS_H
#define SEARCH_BITS_H

#include <stdint.h>

#ifdef __GNUC__
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define RARELY(condition) __builtin_expect(!!(condition), 0)
#define UNROLLED _Pragma("GCC unroll 8")
#else
#define ALWAYS_INLINE static inline
#define UNROLLED
#define RARELY(condition) (condition)
#endif

/* `bits` must not be 0. */
static inline uint32_t lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzll(bits);
#else
    uint32_t index = 0;
    while (!(bits >> index & 1))
        index++;
    return index;
#endif
}

/* `bits` must not be 0. */
static inline uint32_t highest_bit(uint64_t bits) {
#ifdef __GNUC__
    return 63 - (uint32_t)__builtin_clzll(bits);
#else
    uint32_t index = 0;
    while (bits >>= 1)
        index++;
    return index;
#endif
}

#endif
