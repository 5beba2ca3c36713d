#include "cli/offer.h"

#include <string.h>

#include "base/array.h"

/* Levenshtein's distance, of the first characters of each. */
static size_t distance(const char *a, const char *b) {
    size_t row[sizeof(struct label)];
    size_t length = strlen(b) < COUNT_OF(row) ? strlen(b) : COUNT_OF(row) - 1;
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (; *a; a++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t best = diagonal + (*a != b[j - 1]);
            diagonal = row[j];
            size_t gap = (row[j - 1] < row[j] ? row[j - 1] : row[j]) + 1;
            row[j] = gap < best ? gap : best;
        }
    }
    return row[length];
}

void offer_name(struct offer *offer, const char *name) {
    struct phrase spelled = say(MSG_CLI_JOINED, arg_text(offer->dashes), arg_text(name));
    phrase_join(&offer->list, MSG_BETWEEN_ITEMS, arg_phrase(&spelled));
    size_t apart = distance(offer->typed, name);
    if (apart <= 2 && apart < strlen(offer->typed) &&
        (phrase_empty(&offer->nearest) || apart < offer->nearest_distance)) {
        offer->nearest = say(MSG_CLI_DID_YOU_MEAN, arg_phrase(&spelled));
        offer->nearest_distance = apart;
    }
}
