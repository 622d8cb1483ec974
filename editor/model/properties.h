/* The properties of the selection. A row stands for the row of that name in each selected object.
 * Every edit is one undo step; a refusal changes nothing, and `err` says why. */
#pragma once

#include "editor/model/gesture.h"

enum {
    ED_ALL_COMPONENTS = -1
};

typedef SK_ARRAY(const SkProperty *) EdRowList;

/* Appends the primary's rows that every selected object has, and that have an effect in one. */
void ed_property_rows(EdEditor *editor, EdRowList *rows);

typedef struct EdPropertyState {
    SkValue value;      /* The primary's, borrowed. For `name`, never empty. */
    unsigned mixed;     /* Bit i: component i differs between the objects. Bit 0 for the rest. */
    bool can_reset;     /* Some object's value is not the default; for a part, the prefab's. */
    bool is_overridden; /* In some selected part of a prefab. */
    bool is_read_only;
} EdPropertyState;

EdPropertyState ed_property_state(EdEditor *editor, const SkProperty *row);
/* Appends a value as a field shows it: an object's name, a choice, "1, 2, 3"; "" for none. */
void ed_describe_value(const SkScene *scene, const SkProperty *row, SkValue value, SkText *out);
/* True, with the cause, if the primary names a file, bone or clip that cannot be found. */
bool ed_property_warning(EdEditor *editor, const SkProperty *row, SkError *warning);

/* Takes one component from `value`, where it has the same index, or all. Setting `parent` keeps
 * the world pose, and setting `bone` snaps to the bone. */
bool ed_property_set(EdEditor *editor, const SkProperty *row, int component, SkValue value,
                     SkError *err);
/* For scrubbing: begin, preview any number of times, then ed_gesture_commit or _cancel. */
EdGesture ed_property_begin(EdEditor *editor, const SkProperty *row);
bool ed_property_preview(EdEditor *editor, EdGesture gesture, const SkProperty *row, int component,
                         SkValue value, SkError *err);
/* Sets what was typed into a field. A number is read by ed_evaluate, and may start with +=, -=,
 * *= or /= to change each object's own value. A colour may be #RRGGBB. */
bool ed_property_type(EdEditor *editor, const SkProperty *row, int component, const char *text,
                      SkError *err);
/* Back to the default, or for a part of a prefab to the prefab's value. */
bool ed_property_reset(EdEditor *editor, const SkProperty *row, SkError *err);

/* Reads arithmetic such as "1,5", "2*3" or "-(1+2)/4", with either decimal mark. */
bool ed_evaluate(const char *text, double *value, SkError *err);

typedef enum EdChoiceKind {
    ED_CHOICE_VALUE,
    ED_CHOICE_BROWSE, /* Asks for a file, and copies it into the project if it lies outside. */
    ED_CHOICE_NEW,    /* Makes an object to refer to, such as a material. */
} EdChoiceKind;

typedef struct EdChoice {
    EdChoiceKind kind;
    char *label;
    char *detail;     /* Dimmer text, such as a folder or a clip's length; may be NULL. */
    const char *icon; /* May be NULL. */
    int depth;        /* In a tree of nodes or bones, from 0. */
    bool is_current;
    SkValue value; /* Its text is `text`. */
    char *text;
} EdChoice;

typedef SK_ARRAY(EdChoice) EdChoiceList;

/* Fills an empty list with what a picker offers for a choice, path, bone, clip or object row. */
void ed_property_choices(EdEditor *editor, const SkProperty *row, EdChoiceList *choices);
void ed_choices_release(EdChoiceList *choices);
/* `keeps_pose` is for a bone. A cancelled browse is true, and changes nothing. */
bool ed_property_choose(EdEditor *editor, const SkProperty *row, const EdChoice *choice,
                        bool keeps_pose, SkError *err);
/* Sets a path row from an asset's path or an absolute one, as when a file is dropped on it. */
bool ed_property_set_file(EdEditor *editor, const SkProperty *row, const char *path, SkError *err);
