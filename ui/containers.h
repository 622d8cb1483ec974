/* Controls that share their room between children. */
#pragma once

#include "ui/control.h"

typedef struct UiSplitterDesc {
    UiOptions base;
    bool is_stacked; /* One above the other, not side by side. */
    float ratio;     /* The first child's share; a half if zero. */
} UiSplitterDesc;

/* Give it two children. While one of them is hidden the other has all the room. */
UiControl *ui_splitter_create(UiControl *parent, const UiSplitterDesc *desc);
float ui_splitter_ratio(const UiControl *control);
bool ui_splitter_is_stacked(const UiControl *control);

typedef struct UiTabsDesc {
    UiOptions base;
    void (*on_close)(UiControl *page, void *user); /* If given, tabs have a close button. */
    /* A tab is being dragged: MOVE events, then UP or CANCEL, in the tabs' pixels. */
    void (*on_drag)(UiControl *page, const UiMouseEvent *event, void *user);
    void (*on_context_menu)(UiControl *page, int x, int y, void *user);
    void *user;
} UiTabsDesc;

/* Each child is a page, whose text and icon make its tab. Tests see "tab/PAGE_NAME". */
UiControl *ui_tabs_create(UiControl *parent, const UiTabsDesc *desc);
UiControl *ui_tabs_add_page(UiControl *tabs, const char *name, const char *title); /* A column. */
void ui_tabs_select(UiControl *tabs, UiControl *page);
UiControl *ui_tabs_selected(const UiControl *tabs);
