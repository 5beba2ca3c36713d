/* The catalogue of words. Its entries are in assets/messages/, in every language. */
#ifndef BASE_MESSAGE_H
#define BASE_MESSAGE_H

#include <stdbool.h>

enum language { LANGUAGE_EN, LANGUAGE_ZH, LANGUAGE_COUNT };

enum message {
#define MESSAGE(name, english, chinese) MSG_##name,
#include "messages/all.def"
#undef MESSAGE
    MESSAGE_COUNT
};

/* The entry as it stands, with any placeholders; see phrase.h for filling them. */
const char *message_text(enum message message, enum language language);

/* "en" or "zh". */
const char *language_code(enum language language);
bool language_find(const char *code, enum language *language);

#endif
