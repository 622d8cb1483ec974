/* What the window tells the viewport about the mouse and the keys. */
#pragma once

#include "editor/viewport/viewport.h"

enum {
    ED_CTRL = 1,
    ED_SHIFT = 2,
    ED_ALT = 4,
};

typedef enum EdButton {
    ED_BUTTON_NONE = 0,
    ED_BUTTON_LEFT = 1,
    ED_BUTTON_RIGHT = 2,
    ED_BUTTON_MIDDLE = 4,
} EdButton;

typedef enum EdMouseAction {
    ED_MOUSE_MOVE,
    ED_MOUSE_DOWN,
    ED_MOUSE_UP,
    ED_MOUSE_WHEEL,
    ED_MOUSE_LEAVE,
    ED_MOUSE_CANCEL, /* Esc, a shortcut or the loss of the window has ended the drag. */
} EdMouseAction;

typedef struct EdMouse {
    EdMouseAction action;
    vec2s pixel;  /* In the whole picture. */
    vec2s travel; /* Since the last event; it goes on while the pointer is locked. */
    EdButton button;
    unsigned modifiers;
    float wheel; /* Notches, away from the user. */
} EdMouse;

/* Letters and digits are their capital ASCII codes. */
enum {
    ED_KEY_ESCAPE = 0x1B
};

typedef struct EdKey {
    int key;
    unsigned modifiers; /* After this event. */
    bool is_down;
} EdKey;

/* What only the window can do. */
typedef enum EdRequest {
    ED_REQUEST_NONE,
    ED_REQUEST_LOCK_POINTER, /* For the rest of the drag. */
    ED_REQUEST_CONTEXT_MENU,
    ED_REQUEST_PANE_MENU,
} EdRequest;

EdRequest ed_viewport_mouse(EdViewport *viewport, const EdMouse *mouse);
/* True if a tool has used the key, which must then run no shortcut. */
bool ed_viewport_key(EdViewport *viewport, const EdKey *key);

/* Names each thing that can be clicked, such as "gizmo.x" or "bone.tail", with its pixel. */
typedef void EdLandmarkFn(void *user, const char *name, vec2s pixel);
void ed_viewport_landmarks(EdViewport *viewport, EdLandmarkFn *visit, void *user);
