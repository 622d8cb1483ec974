/* The pieces of the Source and Debugger panels. */
#pragma once

#include "editor/model/debug/debugger.h"
#include "editor/model/debug/source.h"
#include "editor/panels/panel.h"

/* code_view.c: a script's text, with a margin for breakpoints. */

typedef struct EdCodeView {
    EdDebugger *debugger;
    UiControl *canvas;
    EdSource source;
    int cursor;       /* The line that was clicked or gone to; 0 for none. */
    int hovered;      /* The line whose margin the pointer is on. */
    int shift;        /* Pixels that the text is scrolled to the left. */
    bool owes_scroll; /* To the cursor, once the canvas has its size. */
} EdCodeView;

/* The view must stay where it is. Release its source when the canvas has gone. */
void ed_code_view_init(EdCodeView *view, UiControl *parent, EdDebugger *debugger);
/* Reads the file if it is another or has changed. A line of 0 goes to none. */
void ed_code_view_show(EdCodeView *view, const char *file, int line);
/* On that line, or on the next that has code. */
void ed_code_view_toggle_breakpoint(EdCodeView *view, int line);

/* outline_tree.c: a tree that shows an EdOutline. */

typedef struct EdOutlineTree EdOutlineTree;

struct EdOutlineTree {
    /* The owner sets these first. */
    EdDebugger *debugger;
    const EdOutline *outline;
    void (*describe)(EdOutlineTree *tree, const EdOutlineRow *source, UiRow *row);
    void (*on_select)(EdOutlineTree *tree); /* May be NULL. */
    void *user;

    UiControl *control;
    UiItem selected;
    uint64_t revision;
    SkText text; /* For `describe` to build a row's text in. The owner releases it. */
};

void ed_outline_tree_init(EdOutlineTree *tree, UiControl *parent, const char *name,
                          const char *empty_text);
/* Returns whether the outline had changed. */
bool ed_outline_tree_refresh(EdOutlineTree *tree);

/* profile_view.c */

UiControl *ed_profile_view_create(UiControl *parent, EdDebugger *debugger);
void ed_profile_view_refresh(UiControl *canvas, const EdDebugger *debugger);

/* commands.c */

/* Appends a few words on the game and what it is doing. */
void ed_describe_debugger(const EdDebugger *debugger, SkText *out);
