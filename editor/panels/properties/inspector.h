/* The properties panel: a grid that is generated from the rows of the selection's targets. */
#pragma once

#include "editor/model/lists.h"
#include "editor/panels/panel.h"
#include "editor/viewport/animation/animator.h"

typedef enum EdLineKind {
    ED_LINE_GROUP,
    ED_LINE_PROPERTY,
    ED_LINE_PREFAB_BUTTONS,
    ED_LINE_SCRIPT_BUTTONS,
    ED_LINE_SOUND_BUTTON,
    ED_LINE_LIST, /* The head of a list, with its Add button. */
    ED_LINE_ENTRY,
} EdLineKind;

/* What a row of the grid stands for. A group has the first of its properties. */
typedef struct EdLine {
    EdLineKind kind;
    const SkProperty *row;
    size_t entry;
    int column; /* Of an entry, or ED_WHOLE_ENTRY. */
} EdLine;

typedef SK_ARRAY(EdLine) EdLineList;

typedef struct EdInspector {
    const EdWorkbench *bench;
    EdEditor *editor;
    EdAnimator *animator;
    UiControl *heading, *icon, *title, *kind, *grid;
    EdLineList lines;
    SkId shown; /* The primary that the lines were made for. */
    /* What the lines of keyed rows were shown for. */
    float shown_time;
    SkId shown_clip;
    bool shown_playing, shown_listening, was_seeking;
    EdGesture drag; /* Of a scrub or a colour. */
    const SkProperty *picked_row;
    EdListCell picked_cell;
    EdChoiceList choices; /* What the picker for that row offers. */
} EdInspector;

/* rows.c */

void ed_inspector_refresh(EdInspector *inspector);
/* An EdViewportFn: shows the keyed rows as they are at the playhead. */
void ed_inspector_follow_time(void *user);
/* The action behind a button of the prefab line. */
const char *ed_inspector_prefab_action(int field);

/* edits.c */

void ed_inspector_on_event(UiControl *grid, const UiPropertyEvent *event, void *user);
bool ed_inspector_on_drag(const UiDragEvent *event, int line, void *user);
SkValue ed_inspector_value(const SkProperty *row, const double *numbers);
/* Shows the inspector's `choices`. `on_pick` gets the index of one, as text. */
void ed_inspector_offer(EdInspector *inspector, const SkProperty *row, UiRect area,
                        UiCommandFn *on_pick);

/* list_edits.c */

void ed_inspector_on_list_event(EdInspector *inspector, EdLine line, const UiPropertyEvent *event);
