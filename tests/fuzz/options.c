/* A user's options for a game. */
#include "tests/fuzz/frame/fuzz.h"

#include "runtime/menus/menu.h"

static void prepare(void)
{
    fuzz_seed_sample("tests/samples/options-1/options.json");
}

static void run(const uint8_t *bytes, size_t length)
{
    fuzz_write("/options.json", bytes, length);
    SkPreferences preferences;
    sk_preferences_init(&preferences, NULL);
    sk_preferences_load(&preferences, "/options.json", NULL);
    SkMenu menu = {.preferences = &preferences, .board.devices.picture = {{640, 360}}};
    for (SkMenuPage page = SK_MENU_GRAPHICS; page <= SK_MENU_CONTROLS; page++) {
        sk_menu_open(&menu, page);
        FUZZ_CHECK(sk_menu_paint(&menu, 0)->count > 0);
    }
    if (sk_preferences_save(&preferences, "/options.json", NULL))
        FUZZ_CHECK(sk_preferences_load(&preferences, "/options.json", NULL));
    sk_board_release(&menu.board);
    sk_preferences_release(&preferences);
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 1000};
