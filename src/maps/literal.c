/* Reads an array from a program. One pass finds the largest array, and a second reads it. */
#include <string.h>

#include "maps/reader.h"
#include "maps/tokens.h"

enum { MAX_DEPTH = 16 };

enum array_shape {
    ARRAY_NESTED,  /* each inner group is a row */
    ARRAY_STRINGS, /* each string is a row of a picture */
    ARRAY_FLAT     /* each line is a row */
};

/* What stands between a pair of brackets. */
struct group {
    struct lexer inside;
    struct text start, end;
    char bracket;
    bool has_break, has_grandchildren;
    size_t values, known; /* directly inside it; `known` counts the cells that hold marks */
    size_t strings, first_string_length;
    size_t lines, last_line, first_line_values;
    size_t rows, row_known, row_width; /* of its inner groups; the width is the first one's */
    bool rows_alike;                   /* they have its own bracket */
};

struct array {
    struct group group;
    enum array_shape shape;
    size_t width, height, known;
    bool is_closed;
};

struct finder {
    const struct alphabet *alphabet;
    struct group stack[MAX_DEPTH];
    size_t depth, too_deep;
    struct array best;
    bool has_rival; /* there is another array of rows, outside the best */
};

static bool is_picture_string(const struct alphabet *alphabet, const struct token *token) {
    if (token->kind != TOKEN_STRING || token->length < 2)
        return false;
    return alphabet_legend_role(alphabet, token->text) == ROLE_UNKNOWN &&
           (token->text[0] != '-' || !mark_name_of(token->text).is_number);
}

static size_t count_known(const struct alphabet *alphabet, const struct token *token) {
    unsigned char first = (unsigned char)token->text[0];
    if ((first >= '0' && first <= '9') || first == '-' || first == '%' ||
        (token->length == 1 && first < ASCII_COUNT && alphabet->ascii[first] != ROLE_UNKNOWN))
        return is_picture_string(alphabet, token) ? token->length : 1;
    if (!is_picture_string(alphabet, token)) {
        struct mark_name name = mark_name_of(token->text);
        return alphabet_role(alphabet, &name) != ROLE_UNKNOWN;
    }
    size_t known = 0;
    for (const unsigned char *at = (const unsigned char *)token->text; *at; at++)
        known += *at >= ASCII_COUNT || alphabet->ascii[*at] != ROLE_UNKNOWN;
    return known * 4 >= strlen(token->text) * 3 ? token->length : 0;
}

static void count_value(const struct alphabet *alphabet, struct group *group,
                        const struct token *token) {
    group->values++;
    group->known += count_known(alphabet, token);
    if (is_picture_string(alphabet, token) && group->strings++ == 0)
        group->first_string_length = token->length;
    group->lines += token->at.line != group->last_line;
    group->last_line = token->at.line;
    group->first_line_values += group->lines == 1;
}

static bool is_one_string(const struct group *group) {
    return group->values == 1 && group->strings == 1;
}

/* `known` is 0 for a group that is no array. */
static struct array array_of(const struct group *group, bool is_closed) {
    struct array array = {.group = *group, .is_closed = is_closed};
    if (group->has_break)
        return array;
    if (group->rows > 1 || (group->rows == 1 && group->rows_alike)) {
        if (!group->has_grandchildren)
            return (struct array){*group,      ARRAY_NESTED,     group->row_width,
                                  group->rows, group->row_known, is_closed};
    } else if (group->rows == 0 && group->strings > 0 && group->strings == group->values) {
        return (struct array){*group,        ARRAY_STRINGS, group->first_string_length,
                              group->values, group->known,  is_closed};
    } else if (group->rows == 0 && group->lines > 1 && group->first_line_values > 1) {
        return (struct array){*group,       ARRAY_FLAT,   group->first_line_values,
                              group->lines, group->known, is_closed};
    }
    return array;
}

static void consider(struct finder *finder, const struct array *array) {
    const struct array *best = &finder->best;
    if (array->known < 2 || array->known * 2 < array->width * array->height ||
        (!array->is_closed && array->height < 2))
        return;
    bool holds_best = best->known > 0 && array->group.start.at < best->group.start.at;
    finder->has_rival |= !holds_best && best->height > 1 && array->height > 1;
    if (array->known > best->known ||
        (holds_best && array->known == best->known && array->height >= best->height))
        finder->best = *array;
}

static void close_group(struct finder *finder, struct text end, bool is_closed) {
    struct group *group = &finder->stack[--finder->depth];
    group->end = end;
    struct array array = array_of(group, is_closed);
    consider(finder, &array);
    if (finder->depth == 0 || (group->values == 0 && group->rows == 0))
        return;
    struct group *parent = &finder->stack[finder->depth - 1];
    parent->has_grandchildren |= group->rows > 0;
    parent->row_known += group->known;
    if (parent->rows++ == 0) {
        parent->row_width = is_one_string(group) ? group->first_string_length : group->values;
        parent->rows_alike = group->bracket == parent->bracket;
    }
}

static void open_group(struct finder *finder, const struct lexer *lexer,
                       const struct token *token) {
    if (finder->depth == MAX_DEPTH)
        finder->too_deep++;
    else
        finder->stack[finder->depth++] =
            (struct group){.inside = *lexer, .start = token->at, .bracket = token->text[0]};
}

/* Just past the last byte that may open a group. Outside any group, the rest is not worth reading.
 */
static const unsigned char *past_last_bracket(struct text text) {
    const unsigned char *past = text.at;
    for (const char *bracket = "[{("; *bracket; bracket++) {
        const unsigned char *at = NULL;
        while ((at = memchr(past, *bracket, (size_t)(text.end - past))) != NULL)
            past = at + 1;
    }
    return past;
}

static void find_array(struct finder *finder, struct text text) {
    struct lexer lexer = {.text = text};
    struct token token;
    const unsigned char *stop = past_last_bracket(text);
    while (!text_ended(&lexer.text) && (finder->depth > 0 || lexer.text.at < stop)) {
        lexer_next(&lexer, &token);
        if (token.kind == TOKEN_OPEN)
            open_group(finder, &lexer, &token);
        else if (finder->too_deep > 0)
            finder->too_deep -= token.kind == TOKEN_CLOSE;
        else if (finder->depth == 0)
            continue;
        else if (token.kind == TOKEN_CLOSE)
            close_group(finder, lexer.text, true);
        else if (token.kind == TOKEN_BREAK)
            finder->stack[finder->depth - 1].has_break = true;
        else if (token.kind == TOKEN_WORD || token.kind == TOKEN_STRING)
            count_value(finder->alphabet, &finder->stack[finder->depth - 1], &token);
    }
    while (finder->depth > 0)
        close_group(finder, lexer.text, false);
}

/* Counts the cells on lines that are rows by themselves, up to `stop` or until there are `enough`.
 * A rule of one repeated mark, as in a comment, is no row. */
static size_t count_bare_cells(const struct alphabet *alphabet, struct text text,
                               const unsigned char *stop, size_t enough) {
    size_t total = 0;
    while (text.at < stop && total < enough) {
        size_t cells = 0;
        uint32_t first = 0;
        bool varied = false;
        bool is_row = true;
        for (uint32_t code = 0; code != '\n' && text.at < stop;) {
            code = text_fold_character(text_next(&text));
            if (code < ASCII_COUNT && strchr(",;\t\n\"-", (int)code))
                continue;
            is_row &= code == '%' || code == 'P' ||
                      alphabet_character_role(alphabet, code) != ROLE_UNKNOWN;
            varied |= cells > 0 && code != first;
            if (cells++ == 0)
                first = code;
        }
        total += is_row && varied ? cells : 0;
    }
    return total;
}

/* An array in a note, such as a path, must not be taken for the map above it. */
static bool is_outweighed(const struct alphabet *alphabet, struct text text,
                          const struct array *array) {
    size_t enough = (array->known + 1) / 2;
    return count_bare_cells(alphabet, text, array->group.start.at, enough) +
               count_bare_cells(alphabet, array->group.end, text.end, enough) >=
           enough;
}

struct filler {
    struct reader *reader;
    const struct array *array;
    size_t length; /* of the row so far, which may be more than the sheet takes */
    size_t rows;
    struct place at; /* where that row went past the width, or else where it has got to */
};

static bool has_room(struct filler *filler, struct place at) {
    if (filler->length <= filler->array->width)
        filler->at = at;
    return filler->length++ < filler->array->width && filler->rows < filler->array->height;
}

static void add_value(struct filler *filler, const struct token *token, bool as_picture) {
    struct sheet *sheet = &filler->reader->sheet;
    if (!as_picture) {
        if (has_room(filler, token_place(token)))
            sheet_add(sheet, token->text, token_place(token));
        return;
    }
    struct text text = token->at;
    for (size_t i = 0; i < token->length; i++) {
        struct place at = {text.line, text.column};
        uint32_t code = text_fold_character(text_next(&text));
        if (has_room(filler, at))
            sheet_add_character(sheet, code, at);
    }
    sheet->is_picture = true;
}

static bool end_row(struct filler *filler) {
    size_t length = filler->length;
    filler->length = 0;
    filler->rows++;
    return length == filler->array->width ||
           refuse_row_length(filler->reader->error, filler->at, length, filler->array->width);
}

/* Reads up to the bracket that closes an inner group. An empty group is a row only in brackets
 * that could hold one. */
static bool read_inner(struct filler *filler, struct lexer *lexer) {
    struct token token;
    struct token next;
    lexer_next(lexer, &token);
    for (; token.kind != TOKEN_CLOSE && token.kind != TOKEN_END; token = next) {
        lexer_next(lexer, &next);
        if (token.kind == TOKEN_COMMA && next.kind != TOKEN_COMMA && filler->length > 0)
            continue;
        if (token.kind != TOKEN_WORD && token.kind != TOKEN_STRING)
            return error_at_place(filler->reader->error, token_place(&token),
                                  say(MSG_ARRAY_STRAY, arg_text(token.text)));
        add_value(filler, &token,
                  filler->length == 0 && next.kind == TOKEN_CLOSE &&
                      is_picture_string(&filler->reader->alphabet, &token));
    }
    if (filler->length == 0)
        filler->at = token_place(&token);
    return end_row(filler);
}

/* Between rows may stand `new int[]` or `list`, but no value and no sum. */
static bool is_type_name(const struct token *token) {
    char first = (char)(token->text[0] | 0x20);
    return token->kind == TOKEN_WORD && token->length > 1 && first >= 'a' && first <= 'z';
}

static bool read_array(struct filler *filler) {
    enum array_shape shape = filler->array->shape;
    struct lexer lexer = filler->array->group.inside;
    struct token token;
    bool ok = true;
    for (lexer_next(&lexer, &token); ok && token.kind != TOKEN_CLOSE && token.kind != TOKEN_END;
         lexer_next(&lexer, &token)) {
        if (token.kind == TOKEN_COMMA || token.kind == TOKEN_SUBSCRIPT ||
            (shape == ARRAY_NESTED && is_type_name(&token)))
            continue;
        if ((shape == ARRAY_NESTED) != (token.kind == TOKEN_OPEN))
            return error_at_place(filler->reader->error, token_place(&token),
                                  say(MSG_ARRAY_STRAY, arg_label(text_excerpt(token.text))));
        if (shape == ARRAY_NESTED) {
            ok = read_inner(filler, &lexer);
            continue;
        }
        if (filler->length > 0 && (shape == ARRAY_STRINGS || token.at.line != filler->at.line))
            ok = end_row(filler);
        if (ok)
            add_value(filler, &token, shape == ARRAY_STRINGS);
    }
    return ok && (shape == ARRAY_NESTED || end_row(filler));
}

static bool is_pacman(const struct array *array) {
    struct lexer lexer = array->group.inside;
    struct token token;
    lexer_next(&lexer, &token);
    return array->shape == ARRAY_STRINGS && token.text[strspn(token.text, "%")] == '\0';
}

bool literal_read(struct reader *reader, struct text text, bool *found) {
    struct finder finder = {.alphabet = &reader->alphabet};
    find_array(&finder, text);
    const struct array *array = &finder.best;
    *found = array->known > 0 && !is_outweighed(&reader->alphabet, text, array);
    if (!*found)
        return true;
    struct place at = {array->group.start.line, array->group.start.column};
    if (!array->is_closed)
        return error_at_place(reader->error, at, say(MSG_ARRAY_OPEN));
    if (is_pacman(array))
        alphabet_use(&reader->alphabet, DIALECT_PACMAN);
    struct filler filler = {.reader = reader, .array = array};
    if (!sheet_begin(&reader->sheet, &reader->alphabet, array->width, array->height, at,
                     reader->error) ||
        !read_array(&filler))
        return false;
    if (filler.rows != array->height)
        return error_at_place(reader->error, at, say(MSG_NO_ROWS));
    if (finder.has_rival)
        reader_note(reader, say(MSG_READ_LARGEST_ARRAY, arg_count(at.line)));
    return true;
}
