/* A script's text as a view shows it: in lines, and each line in pieces of one colour. */
#pragma once

#include "editor/model/editor.h"

typedef enum EdTokenKind {
    ED_TOKEN_PLAIN,
    ED_TOKEN_KEYWORD,
    ED_TOKEN_NUMBER,
    ED_TOKEN_STRING,
    ED_TOKEN_COMMENT,
    ED_TOKEN_ENGINE, /* A name of Skene's: skWait, onStep, self. */
    ED_TOKEN_KIND_COUNT,
} EdTokenKind;

typedef struct EdToken {
    EdTokenKind kind;
    char *text; /* With spaces for its tabs. */
} EdToken;

typedef struct EdSourceLine {
    size_t first_token, token_count;
    bool has_code;
} EdSourceLine;

/* Zeroed is empty. */
typedef struct EdSource {
    char *file; /* A found path. */
    uint64_t stamp;
    SkError trouble; /* Why it has no lines; otherwise "". */
    SK_ARRAY(EdSourceLine) lines;
    SK_ARRAY(EdToken) tokens;
} EdSource;

void ed_source_release(EdSource *source);
/* Replaces the lines, and keeps the file. The text is UTF-8. */
void ed_source_parse(EdSource *source, const char *text);
/* Reads that file, unless the source has it as it is on disk. Returns whether it did. */
bool ed_source_load(EdSource *source, const EdEditor *editor, const char *file);
/* The first line from this one on that has code, or 0. Lines count from 1. */
int ed_source_code_line(const EdSource *source, int line);
