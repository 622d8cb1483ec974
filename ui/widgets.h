/* The small controls. Text, icon, checked and enabled are set through ui/control.h, and setting
 * them from code calls no handler. */
#pragma once

#include "ui/control.h"
#include "ui/painter.h"

typedef struct UiLabelDesc {
    UiOptions base;
    const char *text;
    const char *icon;
    UiFont font;
    UiAlign align;
    bool is_dim;
    bool wraps; /* At base.width, or at a comfortable width for reading. */
} UiLabelDesc;

UiControl *ui_label_create(UiControl *parent, const UiLabelDesc *desc);
void ui_label_set_color(UiControl *control, UiColor color);

typedef struct UiButtonDesc {
    UiOptions base;
    const char *text;
    const char *icon;
    bool is_flat;    /* No face until hovered. Buttons on a toolbar always are. */
    bool is_primary; /* Accented; Enter presses it in a dialog. */
    bool is_toggle;  /* A click flips its checked state before on_click. */
    bool has_arrow;  /* Shows that it opens a menu. */
    UiNotifyFn *on_click;
    void *user;
} UiButtonDesc;

UiControl *ui_button_create(UiControl *parent, const UiButtonDesc *desc);
UiControl *ui_check_box_create(UiControl *parent, const UiButtonDesc *desc);

/* One line of text. Give it on_key with ui_control_listen to take Up, Down or Tab. */
typedef struct UiEditDesc {
    UiOptions base;
    const char *text;
    const char *placeholder;
    const char *icon;
    UiFont font;
    bool is_search;        /* A magnifier and a button that clears it; Esc clears it too. */
    UiNotifyFn *on_change; /* Each keystroke. */
    UiNotifyFn *on_enter;
    UiNotifyFn *on_commit; /* Changed text was left: by Enter, another control or a shortcut. */
    void *user;
} UiEditDesc;

UiControl *ui_edit_create(UiControl *parent, const UiEditDesc *desc);
void ui_edit_select_all(UiControl *control);
size_t ui_edit_caret(const UiControl *control); /* In bytes. Setting the text puts it at the end. */
void ui_edit_set_caret(UiControl *control, size_t offset);

typedef struct UiComboDesc {
    UiOptions base;
    const char *const *items;
    int item_count;
    int selected;
    UiIndexFn *on_select;
    void *user;
} UiComboDesc;

UiControl *ui_combo_create(UiControl *parent, const UiComboDesc *desc);
void ui_combo_set_items(UiControl *control, const char *const *items, int count);
void ui_combo_select(UiControl *control, int index); /* -1 shows nothing. */
int ui_combo_selected(const UiControl *control);

UiControl *ui_progress_create(UiControl *parent, const UiOptions *options);
void ui_progress_set(UiControl *control, float fraction); /* Negative: busy, length unknown. */

/* Rows with a bar's spacing and colour. Fill them with buttons, labels, separators and spacers. */
UiControl *ui_toolbar_create(UiControl *parent, const UiOptions *options);
UiControl *ui_status_bar_create(UiControl *parent, const UiOptions *options);
