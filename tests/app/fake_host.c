#include "app/fake_host.h"

#include <stdio.h>

#include "base/array.h"
#include "base/utf8.h"
#include "support/test.h"

static double read_clock(void *context) {
    struct fake_host *fake = context;
    return fake->clock += 0.002;
}

static void copy(void *context, const char *text) {
    struct fake_host *fake = context;
    buffer_clear(&fake->clipboard);
    buffer_add(&fake->clipboard, text);
}

static void ask_paste(void *context) {
    ((struct fake_host *)context)->pastes_asked++;
}

static void ask_file(void *context) {
    ((struct fake_host *)context)->files_asked++;
}

static void set_full_screen(void *context, bool on) {
    ((struct fake_host *)context)->full_screen = on;
}

static bool is_full_screen(void *context) {
    return ((struct fake_host *)context)->full_screen;
}

static bool encode_png(void *context, const struct draw_list *picture, struct buffer *png,
                       struct error *error) {
    (void)context;
    buffer_printf(png, "PNG of %zu shapes", picture->shape_count);
    return !picture->failed || error_no_memory(error);
}

static struct named_text *find(struct fake_host *fake, const char *name) {
    for (size_t i = 0; i < COUNT_OF(fake->kept); i++) {
        if (strcmp(fake->kept[i].name, name) == 0)
            return &fake->kept[i];
    }
    return NULL;
}

/* As with a file, the old text stays unless the new one is whole. */
static bool store(const struct fake_host *fake, struct named_text *place, const char *name,
                  const struct buffer *content, struct error *error) {
    if (fake->disk_full)
        return error_set(error, say(MSG_VERBATIM, arg_text("the disk is full")));
    struct buffer stored = {0};
    buffer_add_bytes(&stored, buffer_text(content), content->size);
    if (content->failed || stored.failed) {
        buffer_free(&stored);
        return error_no_memory(error);
    }
    buffer_free(&place->content);
    place->content = stored;
    utf8_copy(place->name, sizeof place->name, name);
    return true;
}

static bool keep(void *context, const char *name, const struct buffer *content,
                 struct error *error) {
    struct fake_host *fake = context;
    struct named_text *place = find(fake, name) ? find(fake, name) : find(fake, "");
    assert_non_null(place);
    fake->keeps++;
    if (content)
        return store(fake, place, name, content, error);
    place->name[0] = '\0';
    return true;
}

static bool recall(void *context, const char *name, struct buffer *content) {
    const char *text = fake_host_kept(context, name);
    if (text)
        buffer_add(content, text);
    return text && !content->failed;
}

static bool download(void *context, const char *name, const struct buffer *content,
                     struct error *error) {
    struct fake_host *fake = context;
    bool stored = store(fake, &fake->download, name, content, error);
    fake->downloads += stored;
    return stored;
}

void fake_host_init(struct fake_host *fake) {
    *fake = (struct fake_host){.host = {.context = fake,
                                        .language = LANGUAGE_EN,
                                        .clock = read_clock,
                                        .copy = copy,
                                        .ask_paste = ask_paste,
                                        .set_full_screen = set_full_screen,
                                        .is_full_screen = is_full_screen,
                                        .encode_png = encode_png,
                                        .keep = keep,
                                        .recall = recall}};
}

void fake_host_be_browser(struct fake_host *fake) {
    fake->host.ask_file = ask_file;
    fake->host.download = download;
    fake->host.page_address = "file:///gridstar.html";
}

void fake_host_free(struct fake_host *fake) {
    buffer_free(&fake->clipboard);
    buffer_free(&fake->download.content);
    for (size_t i = 0; i < COUNT_OF(fake->kept); i++)
        buffer_free(&fake->kept[i].content);
}

const char *fake_host_kept(struct fake_host *fake, const char *name) {
    const struct named_text *place = find(fake, name);
    return place ? buffer_text(&place->content) : NULL;
}

const char *fake_host_slot(struct fake_host *fake, int slot) {
    char name[32];
    snprintf(name, sizeof name, "unsaved-%d.grid", slot);
    return fake_host_kept(fake, name);
}

void fake_host_keep(struct fake_host *fake, const char *name, const char *text) {
    struct buffer content = {0};
    struct error error;
    buffer_add(&content, text);
    assert_true(keep(fake, name, &content, &error));
    buffer_free(&content);
}
