/* The messages that the console shows: the lines of ed_editor_log, and entries and echoes. */
#pragma once

#include "editor/model/editor.h"

typedef enum EdMessageKind {
    ED_MESSAGE_DETAIL = SK_DETAIL,
    ED_MESSAGE_NOTE = SK_NOTE,
    ED_MESSAGE_WARNING = SK_WARNING,
    ED_MESSAGE_ERROR = SK_ERROR,
    ED_MESSAGE_ENTRY,  /* What the user typed. */
    ED_MESSAGE_OUTPUT, /* What a script printed. */
    ED_MESSAGE_ECHO,   /* The sk line that does what the mouse did. */
} EdMessageKind;

typedef struct EdMessage {
    EdMessageKind kind;
    char *text; /* One line, without its end. */
    char *key;  /* The object that it is about, or NULL. */
    char *file; /* The file that it is about, or NULL. */
    int line;   /* In that file, or 0. */
    SkSubsystem subsystem;
    bool is_from_game; /* From the log of a game that the editor is attached to. */
} EdMessage;

/* Zeroed passes all. An echo counts as a detail, and an entry or its output as a note. */
typedef struct EdMessageFilter {
    SkSeverity least;
    bool has_subsystem;
    SkSubsystem subsystem;
} EdMessageFilter;

/* The log puts the level before a warning or an error. Text of several lines makes several
 * messages, and the oldest go when there are very many. */
void ed_log(EdEditor *editor, EdMessageKind kind, const char *format, ...) SK_PRINTF(3);
void ed_log_report(EdEditor *editor, const SkReport *report);
void ed_log_clear(EdEditor *editor);

size_t ed_message_count(const EdEditor *editor);
/* Borrowed until the next message. */
const EdMessage *ed_message_at(const EdEditor *editor, size_t index);
bool ed_message_passes(const EdMessage *message, EdMessageFilter filter);
/* Whether its file and line are those of a behaviour script. */
bool ed_message_has_source(const EdEditor *editor, const EdMessage *message);
/* Reveals the message's object. False if it has none, or that is gone. */
bool ed_follow_message(EdEditor *editor, const EdMessage *message);
