/* The state behind UiApp and its windows. */
#pragma once

#include "ui/internal/control.h"
#include "ui/internal/surface.h"
#include "ui/window.h"

#define UI_WINDOW_CLASS L"UiWindow"
#define UI_APP_CLASS L"UiApp"

enum {
    UI_MAX_DIRTY_AREAS = 8,
    UI_MAX_POPUPS = 8,
    UI_POINT_DPI = 96
};

typedef struct UiShortcut {
    int key;
    unsigned modifiers;
    char *command;
} UiShortcut;

typedef struct UiWindow {
    UiBox box;
    struct UiWindow *next;
    HWND handle;
    UiWindowDesc desc; /* Its strings are not kept. */
    int dpi;
    bool is_active, is_placed, starts_maximized;
    bool is_modal;
    int modal_result;
    struct UiWindow *blocker; /* The modal window that has disabled this one. */
    bool is_fullscreen;
    WINDOWPLACEMENT windowed_placement;

    UiSurface surface;
    UiRect dirty[UI_MAX_DIRTY_AREAS];
    int dirty_count;
    bool needs_layout, is_laying_out, is_painting, is_paint_requested;
    UiRect highlight; /* A translucent mark over everything, as for a docking preview. */

    UiControl *focus, *primary_button, *menu_bar;
    UiShortcut *shortcuts;
    size_t shortcut_count, shortcut_capacity;
} UiWindow;

typedef struct UiPointer {
    UiControl *hovered, *captured, *locked;
    UiPoint position, pressed_at, locked_at; /* On the screen. */
    bool is_dragging, is_on_scroll_bar;
    bool is_held;       /* The lock is a game's. */
    bool has_raw_moves; /* Since it was held. */
    int scroll_grip;
    HWND tracked; /* Will be told when the pointer leaves it. */
} UiPointer;

typedef struct UiDrag {
    bool is_active;
    char *kind, *text;
    UiControl *source, *target;
} UiDrag;

typedef struct UiTimer {
    struct UiTimer *next;
    UiControl *control;
    UiNotifyFn *fn;
    void *user;
} UiTimer;

typedef struct UiAnimation {
    UiControl *control; /* NULL once stopped. */
    UiFrameFn *fn;
    void *user;
    double last_time;
} UiAnimation;

struct UiApp {
    HWND handle; /* Message-only: receives timers and posted tasks. */
    const UiTheme *theme;
    UiFonts fonts;
    UiIconCache icons;

    UiWindow *windows;
    UiWindow *popups[UI_MAX_POPUPS]; /* The last one has the keyboard. */
    int popup_count;
    UiControl *hint;      /* The tooltip's or drag label's window, while one shows. */
    UiControl *destroyed; /* Linked by next_sibling; freed when no event is being handled. */
    int event_depth;

    UiPointer pointer;
    UiDrag drag;
    bool drops_characters; /* The key that is down was used as a command. */
    wchar_t high_surrogate;

    UiTimer *timers;
    UiAnimation *animations;
    size_t animation_count, animation_capacity;
    double next_frame_time, frame_period;

    UiTaskFn *idle_task;
    void *idle_user;
    bool is_idle_due;
    bool has_quit;
    int exit_status;
    char *clipboard_text, *dialog_text;
};

/* A window message. A handler that returns false leaves it to DefWindowProc. */
typedef struct UiMessage {
    UINT id;
    WPARAM wparam;
    LPARAM lparam;
    LRESULT result;
} UiMessage;

typedef bool UiMessageFn(UiWindow *window, UiMessage *message);

extern const UiClass ui_window_class;
UiWindow *ui_window_of(const UiControl *control);
UiWindow *ui_window_at(UiApp *app, UiPoint screen); /* NULL over another program's. */
LRESULT CALLBACK ui_window_procedure(HWND handle, UINT id, WPARAM wparam, LPARAM lparam);
void ui_window_request_close(UiWindow *window);
void ui_window_block_others(UiWindow *modal);
void ui_window_unblock_others(UiWindow *modal);
void ui_paint_highlight(const UiControl *control, UiPainter *painter, UiRect area);
void ui_window_apply_theme(UiWindow *window);
void ui_window_set_highlight(UiWindow *window, UiRect area);

void ui_window_invalidate(UiWindow *window, UiRect area);
void ui_window_layout(UiWindow *window);
void ui_window_paint(UiWindow *window);

void ui_dpi_declare_awareness(void);
int ui_dpi_of_window(HWND handle);
UiRect ui_work_area_near(UiRect area);
UiRect ui_rect_keep_inside(UiRect rect, UiRect limits);
UiRect ui_window_frame(const UiWindow *window);
void ui_window_set_frame(UiWindow *window, UiRect frame);
void ui_window_place_initially(UiWindow *window);

/* One turn of the loop: sleeps until there is something to do, then does it. */
void ui_app_run_once(UiApp *app);
void ui_timers_fire(UiApp *app, UINT_PTR id);
void ui_timers_forget(UiControl *control);
void ui_animations_tick(UiApp *app);
DWORD ui_animations_wait(const UiApp *app); /* Milliseconds until the next frame, or INFINITE. */

UiMessageFn ui_on_mouse, ui_on_raw_input, ui_on_mouse_leave, ui_on_set_cursor,
    ui_on_capture_changed;
UiMessageFn ui_on_key, ui_on_character, ui_on_drop_files;
unsigned ui_modifiers(void);
void ui_pointer_cancel(UiApp *app); /* Ends whatever drag is under way, as Esc does. */
void ui_pointer_forget(UiControl *control);
void ui_pointer_show_cursor(UiApp *app);
void ui_drag_move(UiApp *app);
void ui_drag_end(UiApp *app, bool drops);
void ui_focus_notify(UiControl *control, bool has_focus);
bool ui_menu_bar_key(UiControl *control, const UiKeyEvent *event);
void ui_button_click(UiControl *control);

typedef enum UiPopupSide {
    UI_POPUP_BELOW,
    UI_POPUP_BESIDE
} UiPopupSide;

/* A popup is destroyed by Esc, by a click outside it, and with its owner. */
UiControl *ui_popup_create(UiControl *owner, int padding, int gap);
void ui_popup_show(UiControl *popup, UiRect screen_anchor, UiPopupSide side);
void ui_popups_close(UiApp *app, int keep_count);
int ui_popup_depth(const UiControl *control); /* 1 in the first popup; 0 outside any. */

/* A few words beside the pointer. */
void ui_hint_show(UiControl *owner, const char *text);
void ui_hint_follow_pointer(UiApp *app);
void ui_hint_hide(UiApp *app);
void ui_tooltip_cancel(UiControl *control);
void ui_tooltip_restart(UiControl *control);
