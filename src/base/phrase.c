#include "base/phrase.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

struct arg arg_text(const char *text) {
    return (struct arg){.in = {text, text}};
}

struct arg arg_label(struct label label) {
    return (struct arg){.label = label};
}

struct arg arg_integer(int64_t value) {
    struct arg arg = {0};
    snprintf(arg.label.text, sizeof arg.label.text, "%lld", (long long)value);
    return arg;
}

struct arg arg_count(uint64_t count) {
    struct arg arg = {0};
    snprintf(arg.label.text, sizeof arg.label.text, "%llu", (unsigned long long)count);
    return arg;
}

struct arg arg_number(double value) {
    return arg_label(label_number(value, 2));
}

struct arg arg_cell(gs_point cell) {
    return arg_label(label_cell(cell));
}

struct arg arg_message(enum message message) {
    return (struct arg){
        .in = {message_text(message, LANGUAGE_EN), message_text(message, LANGUAGE_ZH)}};
}

struct arg arg_phrase(const struct phrase *phrase) {
    return (struct arg){.in = {phrase->in[LANGUAGE_EN], phrase->in[LANGUAGE_ZH]}};
}

static const char *arg_in(const struct arg *arg, enum language language) {
    return arg->in[language] ? arg->in[language] : arg->label.text;
}

static void append_bytes(char line[PHRASE_SIZE], const char *text, size_t size) {
    size_t used = strlen(line);
    size = utf8_fit(text, size, PHRASE_SIZE - 1 - used);
    memcpy(line + used, text, size);
    line[used + size] = '\0';
}

/* A file's name or a flag's value can hold any bytes, but a phrase is always UTF-8. */
static void append(char line[PHRASE_SIZE], const char *text) {
    size_t used = strlen(line);
    while (*text) {
        char bytes[UTF8_MAX_BYTES];
        size_t size = utf8_encode(utf8_next(&text), bytes);
        if (used + size >= PHRASE_SIZE)
            break;
        memcpy(line + used, bytes, size);
        used += size;
    }
    line[used] = '\0';
}

static const struct arg *nth_arg(const struct arg *args, int index) {
    for (; index > 0 && !args->last; index--)
        args++;
    assert(!args->last && "the message has more placeholders than values");
    return args;
}

enum { HAN_BYTES = 3 };

static bool is_han(const char *text) {
    uint32_t code = *text ? utf8_next(&text) : 0;
    return code >= 0x4E00 && code <= 0x9FFF;
}

static bool ends_in_han(const char *text, size_t size) {
    return size >= HAN_BYTES && is_han(text + size - HAN_BYTES);
}

/* Chinese puts spaces around a number or a name, but none between words of its own. Characters
 * that are in the English too are a user's, and so a name. Returns the rest of the message. */
static const char *append_value(char line[PHRASE_SIZE], const char *rest, const char *value,
                                const char *english) {
    size_t used = strlen(line);
    if (is_han(value) && !is_han(english) && used > 0 && line[used - 1] == ' ' &&
        ends_in_han(line, used - 1))
        line[used - 1] = '\0';
    append(line, value);
    bool joins = rest[0] == ' ' && is_han(rest + 1) && ends_in_han(value, strlen(value)) &&
                 !ends_in_han(english, strlen(english));
    return joins ? rest + 1 : rest;
}

/* Fills the placeholder whose digit has just been read, and returns what follows its brace. */
static const char *fill(char line[PHRASE_SIZE], const char *rest, const struct arg *arg,
                        enum language language) {
    const char *value = arg_in(arg, language);
    if (*rest != '|')
        return append_value(line, rest + 1, value, arg_in(arg, LANGUAGE_EN));
    const char *form = strcmp(value, "1") == 0 ? rest + 1 : strchr(rest + 1, '|') + 1;
    append_bytes(line, form, strcspn(form, "|}"));
    return strchr(rest, '}') + 1;
}

struct phrase phrase_make(enum message message, const struct arg *args) {
    struct phrase phrase = {0};
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        char *line = phrase.in[language];
        for (const char *rest = message_text(message, language); *rest;) {
            if (rest[0] == '{' && rest[1] >= '0' && rest[1] <= '9') {
                rest = fill(line, rest + 2, nth_arg(args, rest[1] - '0'), language);
            } else {
                size_t plain = 1 + strcspn(rest + 1, "{");
                append_bytes(line, rest, plain);
                rest += plain;
            }
        }
    }
    return phrase;
}

bool phrase_empty(const struct phrase *phrase) {
    return phrase->in[LANGUAGE_EN][0] == '\0';
}

void phrase_add(struct phrase *phrase, struct phrase sentence) {
    if (!phrase_empty(&sentence))
        phrase_join(phrase, MSG_BETWEEN_SENTENCES, arg_phrase(&sentence));
}

void phrase_join(struct phrase *phrase, enum message separator, struct arg item) {
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        if (phrase->in[language][0] != '\0')
            append(phrase->in[language], message_text(separator, language));
        append(phrase->in[language], arg_in(&item, language));
    }
}
