#include "base/message.h"

#include <assert.h>
#include <string.h>

static const char *const catalogue[MESSAGE_COUNT][LANGUAGE_COUNT] = {
#define MESSAGE(name, english, chinese) {english, chinese},
#include "messages/all.def"
#undef MESSAGE
};

static const char *const codes[LANGUAGE_COUNT] = {"en", "zh"};

const char *message_text(enum message message, enum language language) {
    assert(message < MESSAGE_COUNT && language < LANGUAGE_COUNT);
    return catalogue[message][language];
}

const char *language_code(enum language language) {
    return codes[language];
}

bool language_find(const char *code, enum language *language) {
    for (enum language each = 0; each < LANGUAGE_COUNT; each++) {
        if (strcmp(code, codes[each]) == 0) {
            *language = each;
            return true;
        }
    }
    return false;
}
