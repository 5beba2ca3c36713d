#include "teach/lesson_words.h"

#include <string.h>

#include "base/notation.h"
#include "base/utf8.h"

enum byte_kind { BYTE_GAP, BYTE_SIGN, BYTE_LETTER };

static enum byte_kind kind_of(char byte) {
    if (byte == ' ' || byte == '\t' || byte == ',')
        return BYTE_GAP;
    return strchr("+*=<>!", byte) ? BYTE_SIGN : BYTE_LETTER;
}

static void copy_in_lower_case(char word[LESSON_WORD_SIZE], const char *text, size_t size) {
    for (size_t i = 0; i < size; i++)
        word[i] = (char)(text[i] >= 'A' && text[i] <= 'Z' ? text[i] - 'A' + 'a' : text[i]);
    word[size] = '\0';
}

bool lesson_words_split(const char *text, size_t size, struct lesson_words *words,
                        struct error *error) {
    words->count = words->next = 0;
    for (size_t first = 0, last = 0; first < size; first = last) {
        enum byte_kind kind = kind_of(text[first]);
        while (last < size && kind_of(text[last]) == kind)
            last++;
        if (kind == BYTE_GAP)
            continue;
        if (words->count == LESSON_MAX_WORDS)
            return error_set(error, say(MSG_LESSON_MANY_WORDS, arg_integer(LESSON_MAX_WORDS)));
        char *word = words->at[words->count++];
        size_t kept = utf8_fit(text + first, last - first, LESSON_WORD_SIZE - 1);
        copy_in_lower_case(word, text + first, kept);
        if (kept < last - first)
            return error_set(error, say(MSG_LESSON_STRAY_WORD, arg_text(word)));
    }
    return true;
}

const char *lesson_words_peek(const struct lesson_words *words) {
    return words->next < words->count ? words->at[words->next] : "";
}

bool lesson_words_take(struct lesson_words *words, const char *word) {
    if (strcmp(lesson_words_peek(words), word) != 0)
        return false;
    words->next++;
    return true;
}

bool lesson_words_take_cell(struct lesson_words *words, gs_point *cell) {
    if (!parse_cell(lesson_words_peek(words), cell))
        return false;
    words->next++;
    return true;
}

bool lesson_words_finish(const struct lesson_words *words, struct error *error) {
    return words->next == words->count ||
           error_set(error, say(MSG_LESSON_STRAY_WORD, arg_text(lesson_words_peek(words))));
}
