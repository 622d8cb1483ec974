/* What the editor asks of the program around it. The window answers with dialogs, and tests with a
 * script. Any callback may be NULL, which cancels. */
#pragma once

#include <stdbool.h>

enum {
    ED_MAX_ANSWERS = 4,
    ED_CANCELLED = -1,
};

typedef struct EdQuestion {
    const char *name; /* Such as "save_changes"; it is not shown. */
    const char *icon; /* "question", "warning" or "error". */
    const char *heading;
    const char *text;
    const char *answers[ED_MAX_ANSWERS]; /* The first is the default. */
} EdQuestion;

typedef enum EdPickKind {
    ED_PICK_OPEN,
    ED_PICK_SAVE, /* The host confirms the replacing of a file. */
    ED_PICK_FOLDER,
} EdPickKind;

typedef struct EdFilePick {
    EdPickKind kind;
    const char *title;
    const char *folder; /* Where to start; may be NULL, as may the rest. */
    const char *file_name;
    const char *filter_name; /* "Scenes" */
    const char *patterns;    /* "*.lua;*.txt" */
} EdFilePick;

/* Returned text is borrowed until the next call, and NULL if the user cancelled. */
typedef struct EdHost {
    /* The index of the answer, or ED_CANCELLED. Errors are questions whose one answer is "OK". */
    int (*ask)(void *user, const EdQuestion *question);
    const char *(*pick_file)(void *user, const EdFilePick *pick);
    const char *(*ask_text)(void *user, const char *title, const char *label, const char *text);
    const char *(*read_clipboard)(void *user);
    void (*write_clipboard)(void *user, const char *text);
    /* Called on any thread. It should only post a message that leads to ed_editor_update. */
    void (*wake)(void *user);
    void *user;
} EdHost;
