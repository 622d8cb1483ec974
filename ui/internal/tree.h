/* A tree's state: tree_rows.c keeps its rows, tree_paint.c draws them and tree.c takes input. */
#pragma once

#include "ui/internal/control.h"
#include "ui/tree.h"

/* Beyond this many moves between two paints, reading all the rows again is the quicker way. */
enum {
    UI_TREE_MAX_MOVES = 48
};

typedef struct UiTreeRow {
    UiItem item;
    int depth;
} UiTreeRow;

typedef struct UiTreeRows {
    UiTreeRow *items;
    size_t count, capacity;
} UiTreeRows;

typedef struct UiTree {
    UiControl base;
    UiTreeDesc desc; /* Its strings are not kept. */
    char *empty_text;
    void *list; /* The state of a list, which the tree frees; NULL for a tree. */

    UiTreeRows rows; /* Every item whose parents are all expanded. */
    UiItem moved[UI_TREE_MAX_MOVES];
    int moved_count;
    bool needs_reload;
    bool expands_by_default;
    UiItem *exceptions; /* Sorted: the items whose expansion is not the default. */
    size_t exception_count, exception_capacity;

    UiPoint pointer;       /* Outside the tree while it is not over it. */
    UiItem cursor, anchor; /* Where the arrow keys are, and where a range starts. */
    UiItem pressed;
    bool selects_on_release; /* The press was on a selected row, which may yet be dragged. */
    UiItem renamed;
    UiControl *rename_edit;
    bool shows_drop;
    UiItem drop_target;
    UiDropPlace drop_place;
} UiTree;

/* The parts of a row, in the tree's pixels. */
typedef struct UiRowParts {
    UiRect whole, expander, icon, text;
    UiRect toggles[UI_ROW_MAX_TOGGLES];
} UiRowParts;

extern const UiClass ui_tree_class;

void ui_tree_sync(UiTree *tree); /* Brings the rows up to date. Call it before reading them. */
int ui_tree_find_row(const UiTree *tree, UiItem item); /* -1 if it has none. */
bool ui_tree_is_expanded(const UiTree *tree, UiItem item);
bool ui_tree_has_children(const UiTree *tree, UiItem item);
int ui_tree_row_height(const UiTree *tree);
int ui_tree_row_at(const UiTree *tree, int y); /* -1 if there is none. */

UiRow ui_tree_describe(const UiTree *tree, int index);
UiRowParts ui_tree_row_parts(const UiTree *tree, int index, const UiRow *row);
void ui_tree_paint(UiControl *control, UiPainter *painter);
void ui_tree_probe(UiControl *control, UiProbe *probe);
