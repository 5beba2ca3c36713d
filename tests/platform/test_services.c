#include "base/file.h"
#include "platform/desktop/services.h"
#include "support/scratch.h"
#include "support/test.h"

static enum language language_under(const char *all, const char *lang) {
    SDL_setenv("LC_ALL", all, 1);
    SDL_setenv("LC_MESSAGES", "", 1);
    SDL_setenv("LANG", lang, 1);
    struct services services;
    services_init(&services, NULL);
    return services.host.language;
}

TEST(the_language_follows_the_locale) {
    assert_int_equal(language_under("", "zh_CN.UTF-8"), LANGUAGE_ZH);
    assert_int_equal(language_under("zh_TW", "en_GB"), LANGUAGE_ZH);
    assert_int_equal(language_under("C", "zh_CN.UTF-8"), LANGUAGE_EN);
    assert_int_equal(language_under("", "fr_FR"), LANGUAGE_EN);
}

TEST(kept_texts_come_back_until_they_are_forgotten) {
#ifdef __APPLE__
    skip(); /* where the environment cannot move the preference folder */
#endif
    struct scratch scratch;
    scratch_create(&scratch);
    SDL_setenv("XDG_DATA_HOME", scratch_path(&scratch, "new/folder"), 1);
    struct services services;
    services_init(&services, NULL);
    const struct host *host = &services.host;
    struct buffer text = {0}, recalled = {0};
    struct error error;
    buffer_add(&text, "主题: dark\n");
    assert_false(host->recall(host->context, "settings", &recalled));
    assert_true(host->keep(host->context, "settings", &text, &error));
    assert_true(host->recall(host->context, "settings", &recalled));
    assert_string_equal(recalled.bytes, text.bytes);
    assert_true(host->keep(host->context, "settings", NULL, &error));
    assert_true(host->keep(host->context, "settings", NULL, &error));
    assert_false(host->recall(host->context, "settings", &recalled));

    assert_true(file_write(scratch_path(&scratch, "file"), &text, &error));
    SDL_setenv("XDG_DATA_HOME", scratch.path, 1);
    assert_false(host->keep(host->context, "settings", &text, &error));
    assert_contains(error.cause.in[LANGUAGE_EN], "cannot make the folder");
    buffer_free(&text);
    buffer_free(&recalled);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_language_follows_the_locale),
        cmocka_unit_test(kept_texts_come_back_until_they_are_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
