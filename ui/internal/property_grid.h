/* A property grid's state: property_rows.c keeps and measures its rows, property_paint.c draws
 * them and property_grid.c takes input. */
#pragma once

#include "ui/internal/control.h"
#include "ui/property_grid.h"

enum {
    UI_NUMBER_TEXT_SIZE = 48,
    UI_GRID_NOTE_INDENT = 20, /* Points: room for the icon before a warning. */
    /* The parts of a row that are not fields, which count from 0. */
    UI_PART_NONE = -4,
    UI_PART_BUTTON = -3, /* Reset or remove. */
    UI_PART_BADGE = -2,
    UI_PART_LABEL = -1,
};

typedef struct UiGridRow {
    UiProperty property; /* Owns its strings. */
    int top, height;     /* Pixels, before scrolling. A folded row has no height. */
} UiGridRow;

typedef struct UiGridSpot {
    int row; /* -1 for none. */
    int part;
} UiGridSpot;

typedef struct UiGrid {
    UiControl base;
    UiPropertyGridDesc desc; /* Its strings are not kept. */
    char *empty_text;
    UiGridRow *rows;
    size_t count, capacity;
    char **folded; /* The names of groups. */
    size_t folded_count, folded_capacity;
    char *refused_name, *refusal;

    UiGridSpot hovered;
    /* What is pressed, scrubbed, typed into or being picked. The name finds its row again when the
     * owner fills the grid anew. */
    UiGridSpot active;
    char *active_name;
    UiControl *edit;
    bool is_pressed, is_scrubbing;
    double scrub_start[UI_PROPERTY_MAX_FIELDS];
    double scrub_distance; /* Points, weighted by Shift and Ctrl. */
    int drop_row;
} UiGrid;

typedef struct UiGridParts {
    UiRect line, badge, label, button, note;
    UiRect fields[UI_PROPERTY_MAX_FIELDS];
} UiGridParts;

extern const UiClass ui_grid_class;

void ui_grid_measure_rows(UiGrid *grid);
UiGridParts ui_grid_row_parts(const UiGrid *grid, int row);
UiGridSpot ui_grid_spot_at(const UiGrid *grid, int x, int y);
/* The refusal or the warning under a row, or NULL. */
const char *ui_grid_note(const UiGrid *grid, int row, bool *is_refusal);
bool ui_grid_is_folded(const UiGrid *grid, const char *name);
void ui_grid_toggle_fold(UiGrid *grid, const char *name);
void ui_grid_release(UiControl *control);

/* With at most that many decimals, and no trailing zeros. */
void ui_format_number(double number, int decimals, char text[UI_NUMBER_TEXT_SIZE]);
/* The shortest text that reads back as the same 32-bit float. */
void ui_format_exactly(double number, char text[UI_NUMBER_TEXT_SIZE]);
void ui_grid_paint(UiControl *control, UiPainter *painter);
void ui_grid_probe(UiControl *control, UiProbe *probe);
