/* The application: its message loop, timers and clipboard. With nothing to do, the loop sleeps. */
#pragma once

#include "ui/types.h"

typedef void UiTaskFn(void *user);

/* Also makes the process per-monitor DPI aware. One per thread that shows windows. */
UiApp *ui_app_create(void);
void ui_app_destroy(UiApp *app); /* Destroys the windows that are left. Accepts NULL. */

int ui_app_run(UiApp *app); /* Returns the status given to ui_app_quit. */
void ui_app_quit(UiApp *app, int status);

/* Handles what is waiting and paints, without sleeping. False once ui_app_quit has been called. */
bool ui_app_pump(UiApp *app);
/* The same, after sleeping until there is something to handle, or for that long. */
bool ui_app_wait(UiApp *app, int milliseconds);

/* Runs `task` soon on the application's thread. The only call that other threads may make. */
void ui_app_post(UiApp *app, UiTaskFn *task, void *user);

/* `task` runs after each burst of events, before painting: the place to refresh titles and buttons.
 */
void ui_app_set_idle_task(UiApp *app, UiTaskFn *task, void *user);

/* Calls `fn` once, after the delay. Starting the same control and function again restarts it.
 * Timers and animations end with their control. */
void ui_timer_start(UiControl *control, int milliseconds, UiNotifyFn *fn, void *user);
void ui_timer_stop(UiControl *control, UiNotifyFn *fn);

/* Calls `fn` once per display refresh until it is replaced by NULL. One per control. */
typedef void UiFrameFn(UiControl *control, double seconds_since_last, void *user);
void ui_animate(UiControl *control, UiFrameFn *fn, void *user);

bool ui_app_is_typing(const UiApp *app); /* A text field has the keyboard. */

bool ui_clipboard_set(UiApp *app, const char *text);
/* Lines end in "\n". NULL if the clipboard holds no text. Borrowed until the next call. */
const char *ui_clipboard_get(UiApp *app);

bool ui_is_wine(void);
