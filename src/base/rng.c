#include "base/rng.h"

#include <assert.h>

uint64_t rng_next(struct rng *rng) {
    rng->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = rng->state;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

int32_t rng_below(struct rng *rng, int32_t bound) {
    assert(bound > 0);
    return (int32_t)((rng_next(rng) >> 32) * (uint64_t)bound >> 32);
}

bool rng_percent(struct rng *rng, int32_t percent) {
    return rng_below(rng, 100) < percent;
}

void rng_mix(struct rng *rng, const char *text) {
    for (; *text; text++)
        rng->state = rng_next(rng) ^ (unsigned char)*text;
}
