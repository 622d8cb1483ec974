/* Mouse, keyboard and drag-and-drop events. */
#pragma once

#include "ui/types.h"

enum {
    UI_CTRL = 1,
    UI_SHIFT = 2,
    UI_ALT = 4
};

typedef enum UiMouseButton {
    UI_BUTTON_NONE = 0,
    UI_BUTTON_LEFT = 1,
    UI_BUTTON_RIGHT = 2,
    UI_BUTTON_MIDDLE = 4,
} UiMouseButton;

/* The control that handles a DOWN gets every event until the last button is UP, wherever the
 * pointer goes. Esc, a shortcut or losing the window ends that early with CANCEL instead. */
typedef enum UiMouseAction {
    UI_MOUSE_MOVE,
    UI_MOUSE_DOWN,
    UI_MOUSE_UP,
    UI_MOUSE_WHEEL,
    UI_MOUSE_LEAVE,
    UI_MOUSE_CANCEL,
} UiMouseAction;

typedef struct UiMouseEvent {
    UiMouseAction action;
    int x, y;             /* Pixels from the control's top left corner, whatever its scroll. */
    int dx, dy;           /* Since the last event; still right while the pointer is locked. */
    UiMouseButton button; /* The one that went DOWN or UP. */
    unsigned held;        /* UiMouseButton bits, after this event. */
    unsigned modifiers;
    bool is_double_click; /* On DOWN. */
    bool is_dragging;     /* The pointer has left the place of the press by more than a jitter. */
    float wheel;          /* Notches; positive is away from the user. */
} UiMouseEvent;

/* Windows' virtual-key codes. Letters and digits are their capital ASCII codes: 'W', '1'. */
enum {
    UI_KEY_BACKSPACE = 0x08,
    UI_KEY_TAB = 0x09,
    UI_KEY_ENTER = 0x0D,
    UI_KEY_SHIFT = 0x10,
    UI_KEY_CTRL = 0x11,
    UI_KEY_ALT = 0x12,
    UI_KEY_ESCAPE = 0x1B,
    UI_KEY_SPACE = 0x20,
    UI_KEY_PAGE_UP = 0x21,
    UI_KEY_PAGE_DOWN = 0x22,
    UI_KEY_END = 0x23,
    UI_KEY_HOME = 0x24,
    UI_KEY_LEFT = 0x25,
    UI_KEY_UP = 0x26,
    UI_KEY_RIGHT = 0x27,
    UI_KEY_DOWN = 0x28,
    UI_KEY_INSERT = 0x2D,
    UI_KEY_DELETE = 0x2E,
    UI_KEY_F1 = 0x70, /* F2 is UI_KEY_F1 + 1, and so on. */
};

typedef struct UiKeyEvent {
    int key;
    unsigned modifiers;
    bool is_down;
    bool is_repeat;
} UiKeyEvent;

bool ui_key_is_held(int key);

/* A chord is written "Ctrl+Shift+S", "F5", "Del" or "Ctrl+,". */
enum {
    UI_CHORD_SIZE = 40
};
bool ui_chord_parse(const char *text, int *key, unsigned *modifiers);
/* False for a key that cannot end a chord, such as Shift alone. */
bool ui_chord_format(int key, unsigned modifiers, char text[UI_CHORD_SIZE]);

/* The kind of what is dropped from outside the program: absolute paths, one a line. DROP only. */
#define UI_DRAG_FILES "files"

typedef enum UiDragAction {
    UI_DRAG_OVER,
    UI_DRAG_LEAVE,
    UI_DRAG_DROP
} UiDragAction;

typedef struct UiDragEvent {
    UiDragAction action;
    const char *kind; /* Chosen by the source, such as "asset". */
    const char *text;
    UiControl *source; /* NULL from outside. */
    int x, y;
    unsigned modifiers;
} UiDragEvent;

/* Call on a MOVE with a button held. The source then gets CANCEL, and the controls under the
 * pointer get drag events. `label` follows the pointer. */
void ui_drag_begin(UiControl *source, const char *kind, const char *text, const char *label);

typedef enum UiCursor {
    UI_CURSOR_ARROW,
    UI_CURSOR_TEXT,
    UI_CURSOR_HAND,
    UI_CURSOR_RESIZE_X,
    UI_CURSOR_RESIZE_Y,
    UI_CURSOR_MOVE,
    UI_CURSOR_CROSS,
    UI_CURSOR_REFUSE,
} UiCursor;

void ui_control_set_cursor(UiControl *control, UiCursor cursor);

/* Hides the pointer and holds it in place, so that dx and dy never meet the screen's edge. The
 * lock ends by itself with the drag in which it began, or when the window loses the keyboard. */
void ui_control_lock_pointer(UiControl *control, bool is_locked);
/* The same for a game: it outlasts clicks, and dx and dy are the mouse's own counts, with no
 * acceleration, if the mouse gives them. Losing the keyboard still ends it. */
void ui_control_hold_pointer(UiControl *control, bool is_held);
