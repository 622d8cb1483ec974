#include "tests/support/test.h"
#include "ui/internal/property_grid.h"
#include "ui/internal/window.h"
#include "ui/ui.h"

#include <shlobj.h>

static void press(UiControl *edit, int key, unsigned modifiers)
{
    edit->kind->key(edit, &(UiKeyEvent){.key = key, .modifiers = modifiers, .is_down = true});
}

TEST(an_edit_moves_and_erases_by_characters_and_words)
{
    UiApp *app = ui_app_create();
    UiControl *window = ui_window_create(app, &(UiWindowDesc){0});
    UiControl *edit = ui_edit_create(window, &(UiEditDesc){.text = "old мир 壁"});
    press(edit, UI_KEY_BACKSPACE, 0);
    ck_assert_str_eq(ui_control_text(edit), "old мир ");
    press(edit, UI_KEY_LEFT, UI_CTRL | UI_SHIFT);
    edit->kind->type(edit, "two\nlines");
    ck_assert_str_eq(ui_control_text(edit), "old two lines");
    press(edit, UI_KEY_HOME, 0);
    press(edit, UI_KEY_BACKSPACE, 0);
    press(edit, UI_KEY_DELETE, UI_CTRL);
    ck_assert_str_eq(ui_control_text(edit), "two lines");
    ui_app_destroy(app);
}

TEST(every_chord_reads_back)
{
    int count = 0;
    for (int key = 1; key < 256; key++) {
        char text[UI_CHORD_SIZE];
        if (!ui_chord_format(key, UI_CTRL | UI_SHIFT, text))
            continue;
        int read_key;
        unsigned modifiers;
        ck_assert(ui_chord_parse(text, &read_key, &modifiers));
        ck_assert_int_eq(read_key, key);
        ck_assert_uint_eq(modifiers, UI_CTRL | UI_SHIFT);
        count++;
    }
    ck_assert_int_gt(count, 90);
}

TEST(numbers_are_shown_in_their_shortest_form)
{
    static const struct {
        float number;
        const char *text;
    } cases[] = {{0.1f, "0.1"}, {90.0f, "90"}, {-0.0f, "0"}, {1e-5f, "0.00001"}, {1000.0f, "1000"}};
    for (size_t i = 0; i < UI_COUNT(cases); i++) {
        char text[UI_NUMBER_TEXT_SIZE];
        ui_format_exactly(cases[i].number, text);
        ck_assert_str_eq(text, cases[i].text);
    }
}

TEST(a_change_of_dpi_rescales_an_open_window_without_clipping_text)
{
    UiApp *app = ui_app_create();
    UiControl *window =
        ui_window_create(app, &(UiWindowDesc){.base = {.width = 400, .height = 100}});
    UiControl *row = ui_row_create(window, NULL);
    UiControl *button = ui_button_create(row, &(UiButtonDesc){.text = "A rather long caption"});
    ui_window_show(window);
    int previous_width = 0;
    for (int dpi = 96; dpi <= 168; dpi += 24) {
        RECT frame = {0, 0, 4 * dpi, dpi};
        SendMessageW(ui_window_of(window)->handle, WM_DPICHANGED, MAKEWPARAM(dpi, dpi),
                     (LPARAM)&frame);
        ui_app_pump(app);
        UiRect area = ui_control_area(button);
        ck_assert_int_gt(area.width, previous_width);
        ck_assert_int_gt(area.width,
                         ui_text_width(button, UI_FONT_NORMAL, ui_control_text(button)));
        ck_assert_int_gt(area.height, ui_text_height(button, UI_FONT_NORMAL));
        previous_width = area.width;
    }
    ui_app_destroy(app);
}

static void count_frame(UiControl *view, const UiGlFrame *frame, void *frames)
{
    (void)view;
    ck_assert_int_gt(frame->width, 0);
    ck_assert_int_gt(frame->height, 0);
    ++*(int *)frames;
}

TEST(a_view_draws_only_when_asked_and_when_it_has_room)
{
    UiApp *app = ui_app_create();
    UiGl *gl = ui_gl_create(app);
    UiControl *window =
        ui_window_create(app, &(UiWindowDesc){.base = {.width = 200, .height = 100}});
    int frames = 0;
    UiControl *view = ui_gl_view_create(
        window, &(UiGlViewDesc){.gl = gl, .on_render = count_frame, .user = &frames});
    ui_gl_view_render_now(view);
    ck_assert_int_eq(frames, 0);
    ui_window_show(window);
    ui_gl_view_render_now(view);
    ui_window_paint(ui_window_of(window));
    ck_assert_int_eq(frames, 1);

    UiControl *filler = ui_row_create(window, &(UiBoxDesc){.base.height = 500});
    ui_gl_view_render_now(view);
    ck_assert_int_eq(frames, 1);
    ui_control_destroy(filler);
    ui_window_paint(ui_window_of(window));
    ck_assert_int_eq(frames, 2);
    ui_control_destroy(window);
    ui_gl_destroy(gl);
    ui_app_destroy(app);
}

static bool keep_dropped_text(UiControl *control, const UiDragEvent *event, void *user)
{
    (void)user;
    ck_assert_str_eq(event->kind, UI_DRAG_FILES);
    ui_control_set_text(control, event->text);
    return true;
}

TEST(files_from_outside_reach_the_first_parent_that_takes_them)
{
    static const wchar_t paths[] = L"C:\\art\\壁.png\0C:\\a b.glb\0";
    UiApp *app = ui_app_create();
    UiControl *window =
        ui_window_create(app, &(UiWindowDesc){.base = {.width = 200, .height = 100}});
    UiControl *panel = ui_column_create(window, NULL);
    ui_label_create(panel, &(UiLabelDesc){.text = "Drop here"});
    ui_control_listen(panel, &(UiEvents){.on_drag = keep_dropped_text}, NULL);
    ui_window_show(window);
    ui_app_pump(app);

    HGLOBAL drop = GlobalAlloc(GHND, sizeof(DROPFILES) + sizeof paths);
    DROPFILES *header = GlobalLock(drop);
    *header = (DROPFILES){.pFiles = sizeof *header, .pt = {5, 5}, .fWide = TRUE};
    memcpy(header + 1, paths, sizeof paths);
    GlobalUnlock(drop);
    SendMessageW(ui_window_of(window)->handle, WM_DROPFILES, (WPARAM)drop, 0);
    ck_assert_str_eq(ui_control_text(panel), "C:/art/壁.png\nC:/a b.glb");
    ui_app_destroy(app);
}
