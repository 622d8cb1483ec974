/* Labelled fields in folding groups. The grid shows what it is given and reports edits; the owner
 * applies them and updates the rows. Tests see "GRID/NAME" (the label) and "GRID/NAME/0" (a field).
 */
#pragma once

#include "ui/control.h"

enum {
    UI_PROPERTY_MAX_FIELDS = 6
};

typedef enum UiPropertyKind {
    UI_PROPERTY_GROUP,   /* A heading that folds the rows up to the next one. */
    UI_PROPERTY_TEXT,    /* Typed. */
    UI_PROPERTY_NUMBER,  /* Typed, or scrubbed by dragging its label or field. */
    UI_PROPERTY_CHECK,   /* numbers[i] is 0 or 1. */
    UI_PROPERTY_COLOR,   /* numbers[0..2], sRGB. */
    UI_PROPERTY_PICK,    /* Shows `text`; a click asks the owner to offer choices. */
    UI_PROPERTY_BUTTONS, /* One button for each of field_labels. */
    UI_PROPERTY_NOTE,    /* Read-only `text`. */
} UiPropertyKind;

typedef struct UiProperty {
    UiPropertyKind kind;
    const char *name; /* Identifies the row, and remembers that a group is folded. */
    const char *label;
    const char *help;
    const char *unit;
    const char *icon;
    const char *text;
    const char *warning; /* Shown under the row, as for a file that is missing. */
    int field_count;     /* 1 if zero. */
    const char *field_labels[UI_PROPERTY_MAX_FIELDS]; /* "X", "Y" and "Z" get the axis colours. */
    double numbers[UI_PROPERTY_MAX_FIELDS];
    double min, max; /* Scrubbing stays inside, if min < max. */
    double step;     /* Per point of scrubbing; 0.01 if zero. */
    bool is_integer;
    bool shows_range; /* Fills the field in proportion, like a slider. */
    unsigned mixed;   /* Bit i: field i differs between the things shown. */
    bool can_reset;   /* Shows the button that sends UI_PROPERTY_RESET. */
    bool can_remove;  /* Shows the button that sends UI_PROPERTY_REMOVE. */
    bool is_marked;   /* An accent bar, as for an override. */
    bool is_read_only;
    /* A small icon before the label, which sends UI_PROPERTY_BADGE. Tests see "GRID/NAME/badge". */
    const char *badge, *badge_help;
    UiColor badge_color;
} UiProperty;

typedef enum UiPropertyAction {
    UI_PROPERTY_TYPED,   /* `text` was entered in a TEXT or NUMBER field. */
    UI_PROPERTY_CHANGED, /* `numbers` were scrubbed, ticked or picked; see `phase`. */
    UI_PROPERTY_PRESSED, /* A PICK field or a button. */
    UI_PROPERTY_RESET,
    UI_PROPERTY_REMOVE,
    UI_PROPERTY_MENU, /* A right click. */
    UI_PROPERTY_BADGE,
} UiPropertyAction;

typedef struct UiPropertyEvent {
    UiPropertyAction action;
    UiPhase phase;
    int row;
    int field; /* -1 for all of them. */
    const char *text;
    double numbers[UI_PROPERTY_MAX_FIELDS];
    UiRect area; /* The field, to anchor a picker to; the pointer for MENU. */
} UiPropertyEvent;

typedef struct UiPropertyGridDesc {
    UiOptions base;
    const char *empty_text;
    void (*on_event)(UiControl *grid, const UiPropertyEvent *event, void *user);
    bool (*on_drag)(const UiDragEvent *event, int row, void *user); /* OVER and DROP on a row. */
    void *user;
} UiPropertyGridDesc;

UiControl *ui_property_grid_create(UiControl *parent, const UiPropertyGridDesc *desc);
void ui_property_grid_clear(UiControl *control);
int ui_property_grid_add(UiControl *control, const UiProperty *property); /* Returns its row. */
void ui_property_grid_update(UiControl *control, int row, const UiProperty *property);
/* Says under the row why its value was refused, until the next edit. */
void ui_property_grid_refuse(UiControl *control, int row, const char *reason);
