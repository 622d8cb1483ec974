/* A dock's arrangement as text. */
#include "ui/internal/dock.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LAYOUT_VERSION = 1,
    MAX_WORD = 96,
    MAX_NESTING = 32
};

static void write_area(UiBuffer *out, const UiControl *area)
{
    if (area && ui_is_splitter(area)) {
        /* Four decimals put the handle back on the same pixel. */
        int decimals = ui_clamp((int)lroundf(ui_splitter_ratio(area) * 10000.0f), 1, 9999);
        ui_buffer_printf(out, " %s 0.%04d", ui_splitter_is_stacked(area) ? "column" : "row",
                         decimals);
        write_area(out, area->first_child);
        write_area(out, area->first_child->next_sibling);
        return;
    }
    const UiControl *first = area ? area->first_child : NULL;
    int selected = 0;
    for (const UiControl *page = first; page && page != ui_tabs_selected(area);
         page = page->next_sibling)
        selected++;
    ui_buffer_printf(out, " tabs %d [", selected);
    for (const UiControl *page = first; page; page = page->next_sibling)
        ui_buffer_printf(out, " %s", page->name);
    ui_buffer_append(out, " ]");
}

const char *ui_dock_save_layout(UiControl *control)
{
    UiDock *dock = ui_control_as(control, &ui_dock_class);
    dock->layout.length = 0;
    ui_buffer_printf(&dock->layout, "dock %d", LAYOUT_VERSION);
    write_area(&dock->layout, dock->host->first_child);
    for (const UiWindow *window = control->app->windows; window; window = window->next) {
        if (!ui_dock_owns_window(dock, window))
            continue;
        char placement[UI_PLACEMENT_SIZE];
        ui_window_save_placement(&window->box.base, placement);
        ui_buffer_printf(&dock->layout, " float %s", placement);
        write_area(&dock->layout, window->box.base.first_child);
    }
    return dock->layout.text;
}

/* A layout is read twice: to check it, with no parent for its areas, and then to build it. */
typedef struct Reader {
    UiDock *dock;
    const char *rest;
    char word[MAX_WORD];
} Reader;

static bool next_word(Reader *reader)
{
    reader->rest += strspn(reader->rest, " \t\r\n");
    size_t length = strcspn(reader->rest, " \t\r\n");
    if (length == 0 || length >= MAX_WORD)
        return false;
    memcpy(reader->word, reader->rest, length);
    reader->word[length] = '\0';
    reader->rest += length;
    return true;
}

static bool word_is(const Reader *reader, const char *word)
{
    return strcmp(reader->word, word) == 0;
}

/* Digits with a decimal point, whatever the locale. */
static bool read_number(Reader *reader, float *number)
{
    if (!next_word(reader) || reader->word[strspn(reader->word, "0123456789.")] != '\0')
        return false;
    char *end;
    *number = (float)strtoul(reader->word, &end, 10);
    float place = 1.0f;
    for (const char *digit = end + (*end == '.'); *digit; digit++) {
        place /= 10.0f;
        *number += place * (float)(*digit - '0');
    }
    return true;
}

static bool read_tabs(Reader *reader, UiControl *parent)
{
    float selected;
    if (!read_number(reader, &selected) || !next_word(reader) || !word_is(reader, "["))
        return false;
    UiControl *tabs = parent ? ui_dock_create_tabs(reader->dock, parent) : NULL;
    for (int index = 0; next_word(reader); index++) {
        if (word_is(reader, "]"))
            return true;
        const UiDockPanel *panel = ui_dock_find_panel(reader->dock, reader->word);
        if (tabs && panel) {
            ui_control_reparent(panel->page, tabs, NULL);
            ui_control_set_visible(panel->page, (float)index == selected);
        }
    }
    return false;
}

static bool read_area(Reader *reader, UiControl *parent, int depth)
{
    if (depth > MAX_NESTING || !next_word(reader))
        return false;
    if (word_is(reader, "tabs"))
        return read_tabs(reader, parent);
    UiSplitterDesc desc = {.is_stacked = word_is(reader, "column")};
    if ((!desc.is_stacked && !word_is(reader, "row")) || !read_number(reader, &desc.ratio))
        return false;
    UiControl *splitter = parent ? ui_splitter_create(parent, &desc) : NULL;
    bool has_first_half = read_area(reader, splitter, depth + 1);
    return has_first_half && read_area(reader, splitter, depth + 1);
}

static bool read_layout(UiDock *dock, const char *text, bool builds)
{
    Reader reader = {.dock = dock, .rest = text};
    float version;
    if (!next_word(&reader) || !word_is(&reader, "dock") || !read_number(&reader, &version) ||
        version != (float)LAYOUT_VERSION || !read_area(&reader, builds ? dock->host : NULL, 0))
        return false;
    while (next_word(&reader)) {
        if (!word_is(&reader, "float") || !next_word(&reader))
            return false;
        UiControl *window = builds ? ui_dock_create_window(dock) : NULL;
        if (window)
            ui_window_restore_placement(window, reader.word);
        if (!read_area(&reader, window, 0))
            return false;
    }
    return *reader.rest == '\0';
}

bool ui_dock_restore_layout(UiControl *control, const char *layout)
{
    UiDock *dock = ui_control_as(control, &ui_dock_class);
    if (!layout || !read_layout(dock, layout, false))
        return false;
    for (size_t i = 0; i < dock->count; i++)
        ui_dock_close_panel(control, dock->panels[i].page->name);
    for (size_t i = 0; i < dock->count; i++)
        dock->panels[i] = (UiDockPanel){.page = dock->panels[i].page};
    read_layout(dock, layout, true);
    ui_dock_prune(dock);
    for (UiWindow *window = control->app->windows; window; window = window->next) {
        if (ui_dock_owns_window(dock, window))
            ui_dock_show_window(&window->box.base);
    }
    return true;
}
