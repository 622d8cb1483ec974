/* Popups for choosing: from a list that is filtered as the user types, and a colour. */
#pragma once

#include "ui/control.h"

typedef struct UiPickerItem {
    const char *text;
    const char *detail; /* Dim, on the right. */
    const char *icon;
    const char *value; /* What on_pick gets; `text` if NULL. */
    int indent;        /* Levels, shown while nothing is typed. */
    bool is_current;
    bool is_disabled;
} UiPickerItem;

typedef struct UiPickerDesc {
    UiControl *owner;
    UiRect anchor; /* Opens below this area of the owner; if empty, at the top of its window. */
    int width;     /* Points. */
    const char *placeholder;
    UiCommandFn *on_pick; /* After it has closed. Not called if it is dismissed. */
    void *user;
} UiPickerDesc;

/* Create, add the items, then show. It destroys itself. Items match if their text or detail holds
 * every typed word, in any letter case. Tests see "picker.search" and "picker/TEXT". */
UiControl *ui_picker_create(const UiPickerDesc *desc);
void ui_picker_add(UiControl *popup, const UiPickerItem *item);
void ui_picker_show(UiControl *popup);

typedef struct UiColorPickerDesc {
    UiControl *owner;
    UiRect anchor;
    float color[3];                                                     /* sRGB, 0 to 1. */
    void (*on_change)(UiPhase phase, const float color[3], void *user); /* Each drag is one edit. */
    void *user;
} UiColorPickerDesc;

void ui_color_picker_show(const UiColorPickerDesc *desc);
