/* Seeded random numbers (SplitMix64), the same on every platform. */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stdbool.h>
#include <stdint.h>

/* Start from {seed}. */
struct rng {
    uint64_t state;
};

uint64_t rng_next(struct rng *rng);
/* From 0 to bound - 1. `bound` must be positive. */
int32_t rng_below(struct rng *rng, int32_t bound);
bool rng_percent(struct rng *rng, int32_t percent);
/* Stirs text into the state, to give each name a sequence of its own. */
void rng_mix(struct rng *rng, const char *text);

#endif
