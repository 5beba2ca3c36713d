/* A link to a map. */
#include "fuzz/property.h"
#include "maps/link.h"

static void write_and_read_back(const struct scenario *scenario, uint64_t steps) {
    struct buffer link = {0};
    struct error error = {0};
    if (link_write(scenario, steps, &link, &error)) {
        struct scenario again;
        uint64_t steps_again = 0;
        assert(link.size <= LINK_LIMIT && link_read(link.bytes, &again, &steps_again, &error));
        assert(scenario_equal(scenario, &again) && steps == steps_again);
        scenario_free(&again);
    } else {
        assert(link.size == 0);
        property_of_error(&error, 0);
    }
    buffer_free(&link);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct buffer text = {0};
    struct scenario scenario;
    struct error error = {0};
    uint64_t steps = 0;
    buffer_add_bytes(&text, data, size);
    if (link_read(buffer_text(&text), &scenario, &steps, &error)) {
        assert(link_recognise(text.bytes));
        property_of_scenario(&scenario);
        write_and_read_back(&scenario, steps);
        scenario_free(&scenario);
    } else {
        assert(!scenario.grid);
        property_of_error(&error, 0);
    }
    buffer_free(&text);
    return 0;
}
