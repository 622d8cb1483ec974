/* A project's actions, and the controls bound to each: the "input" of its project.json. The file
 * holds only what differs from the defaults. */
#pragma once

#include "core/array.h"
#include "game/input/controls.h"

/* What a `look_` action turns by in one step, at a value of 1. */
#define SK_LOOK_DEGREES 3.0F

enum {
    SK_MAX_ACTIONS = 256,
    SK_MAX_ACTION_NAME = 40,
};

typedef struct SkAction {
    char *name;
    const char *help; /* NULL unless it is one of the engine's own, which cannot be removed. */
    SK_ARRAY(SkControl) controls;
} SkAction;

typedef struct SkBindings {
    SK_ARRAY(SkAction) actions;
    float mouse_sensitivity; /* Degrees for each count. */
    bool inverts_look;       /* Up and down. */
} SkBindings;

/* The defaults. */
void sk_bindings_init(SkBindings *bindings);
void sk_bindings_release(SkBindings *bindings);
/* Fills them with the project's; a NULL root gives the defaults. On failure they hold all that
 * could be read, and the error names the first fault. Release them either way. */
bool sk_bindings_read(SkBindings *bindings, const char *project_root, SkError *err);
/* Keeps the rest of the file. */
bool sk_bindings_write(const SkBindings *bindings, const char *project_root, SkError *err);

/* NULL if there is none; the error, which may be NULL, offers the nearest name. */
SkAction *sk_bindings_find(const SkBindings *bindings, const char *name, SkError *err);
/* Finds it, or else adds it with no controls. A name has letters, digits and underscores. */
SkAction *sk_bindings_add(SkBindings *bindings, const char *name, SkError *err);
/* An action of the engine's own goes back to its default controls instead. */
void sk_bindings_remove(SkBindings *bindings, const char *name);
bool sk_action_name_is_valid(const char *name);

/* From names with commas between them. A refusal changes nothing. */
bool sk_action_set_controls(SkAction *action, const char *names, SkError *err);
/* The same form, which the caller frees. */
char *sk_action_controls_text(const SkAction *action);
/* Its place among the action's controls, or else their count. */
size_t sk_action_find_control(const SkAction *action, SkControl control);
bool sk_action_is_default(const SkAction *action);
/* For the step to come. */
float sk_action_value(const SkBindings *bindings, const SkAction *action, const SkDevices *devices);
