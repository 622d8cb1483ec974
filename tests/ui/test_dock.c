#include "tests/support/test.h"
#include "ui/internal/window.h"
#include "ui/ui.h"

#include <stdio.h>

static const char *read_sample(void)
{
    enum {
        ROOM = 256
    };
    char *text = test_buffer(ROOM);
    FILE *file = fopen("tests/samples/dock-1/layout.txt", "r");
    ck_assert_msg(file, "run this from the checkout's root");
    ck_assert_ptr_nonnull(fgets(text, ROOM, file));
    fclose(file);
    text[strcspn(text, "\n")] = '\0';
    return text;
}

static UiControl *create_dock(UiApp *app)
{
    static const char *const names[] = {"tree", "view", "log", "files"};
    UiControl *window =
        ui_window_create(app, &(UiWindowDesc){.base = {.width = 800, .height = 600}});
    UiControl *dock = ui_dock_create(window, NULL);
    for (size_t i = 0; i < UI_COUNT(names); i++)
        ui_dock_add_panel(dock, names[i], names[i], NULL);
    ck_assert(ui_dock_restore_layout(dock, read_sample()));
    return dock;
}

TEST(a_layout_reads_back_and_survives_closing_each_panel)
{
    UiApp *app = ui_app_create();
    UiControl *dock = create_dock(app);
    ck_assert_str_eq(ui_dock_save_layout(dock), read_sample());
    static const char *const names[] = {"tree", "view", "files"};
    for (size_t i = 0; i < UI_COUNT(names); i++) {
        ui_dock_close_panel(dock, names[i]);
        ck_assert(!ui_dock_is_panel_open(dock, names[i]));
        ui_dock_show_panel(dock, names[i]);
        ck_assert_str_eq(ui_dock_save_layout(dock), read_sample());
    }
    ui_app_destroy(app);
}

TEST(a_damaged_or_newer_layout_changes_nothing)
{
    UiApp *app = ui_app_create();
    UiControl *dock = create_dock(app);
    const char *sample = read_sample();
    for (int length = 0; sample[length]; length++)
        ck_assert(!ui_dock_restore_layout(dock, test_format("%.*s", length, sample)));
    ck_assert(!ui_dock_restore_layout(dock, "dock 2 tabs 0 [ view ]"));
    ck_assert(!ui_dock_restore_layout(dock, "dock 1 tabs 0 [ view ] tabs"));
    ck_assert_str_eq(ui_dock_save_layout(dock), sample);
    ui_app_destroy(app);
}

TEST(unknown_and_repeated_panels_leave_no_empty_areas)
{
    UiApp *app = ui_app_create();
    UiControl *dock = create_dock(app);
    ck_assert(ui_dock_restore_layout(
        dock, "dock 1 row 0.5 tabs 0 [ gone view ] tabs 9 [ view log ] float junk tabs 0 [ old ]"));
    ck_assert_str_eq(ui_dock_save_layout(dock), "dock 1 tabs 0 [ view log ]");
    ui_app_destroy(app);
}

TEST(a_window_from_a_missing_monitor_comes_back_on_screen)
{
    UiApp *app = ui_app_create();
    UiControl *window = ui_window_create(app, &(UiWindowDesc){0});
    ck_assert(ui_window_restore_placement(window, "-9000,7000,640,480,0"));
    UiRect frame = ui_window_frame(ui_window_of(window));
    UiRect shown = ui_rect_intersect(frame, ui_work_area_near(frame));
    ck_assert_int_eq(shown.width, 640);
    ck_assert_int_eq(shown.height, 480);
    ui_app_destroy(app);
}
