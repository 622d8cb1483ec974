/* Ready-made modal dialogs. `owner` is any control of the window that they block.
 * Returned text is borrowed until the next dialog, and is NULL if the user cancelled. */
#pragma once

#include "ui/control.h"

enum {
    UI_MESSAGE_MAX_BUTTONS = 4
};

typedef struct UiMessageDesc {
    const char *title;
    const char *heading;
    const char *text;
    const char *icon; /* "info", "warning", "error", "question" or any other. */
    const char *buttons[UI_MESSAGE_MAX_BUTTONS]; /* The first is the default. None gives "OK". */
} UiMessageDesc;

/* The index of the button pressed, or -1 for Esc and the close box. */
int ui_message_box(UiControl *owner, const UiMessageDesc *desc);

const char *ui_prompt(UiControl *owner, const char *title, const char *label, const char *text);

typedef enum UiFileDialogKind {
    UI_FILE_OPEN,
    UI_FILE_SAVE,
    UI_FILE_FOLDER
} UiFileDialogKind;

typedef struct UiFileDialogDesc {
    UiFileDialogKind kind;
    const char *title;
    const char *folder; /* Where it starts; either slash. */
    const char *file_name;
    const char *filter_name; /* "Scenes" */
    const char *patterns;    /* "*.lua;*.txt". Saving adds the first one's extension. */
} UiFileDialogDesc;

/* The system's own dialog. The path has forward slashes. */
const char *ui_file_dialog(UiControl *owner, const UiFileDialogDesc *desc);

/* Opens a file, folder or address as a double click in Explorer would. */
bool ui_shell_open(const char *path);
/* Opens a file in `program`, an .exe; with NULL, in the user's editor for files of its kind, or for
 * text. No shell reads the path, and the file itself is never run. */
bool ui_edit_text_file(const char *program, const char *path);
