/* A growing run of bytes, always followed by a NUL. Start from {0}. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

/* Running out of memory sets `failed` and drops what is added from then on, so a writer checks
 * once, at the end. */
struct buffer {
    char *bytes;
    size_t size, capacity;
    bool failed;
};

void buffer_free(struct buffer *buffer);
/* Empties it and forgets a failure, but keeps the memory. */
void buffer_clear(struct buffer *buffer);
/* Never NULL. */
const char *buffer_text(const struct buffer *buffer);

void buffer_add_bytes(struct buffer *buffer, const void *bytes, size_t size);
void buffer_add(struct buffer *buffer, const char *text);
void buffer_add_char(struct buffer *buffer, char byte);
void buffer_printf(struct buffer *buffer, const char *format, ...)
    __attribute__((format(__printf__, 2, 3)));

#endif
