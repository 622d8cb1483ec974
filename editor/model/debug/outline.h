/* A tree of text rows that a game has sent. A row's item is made from its place or its key, so it
 * is the same in the next answer, and a view keeps what was opened. Zeroed is empty. */
#pragma once

#include "core/array.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct EdOutlineRow {
    uint64_t item; /* Never 0. */
    char *name;
    char *text;
    char *key;                            /* Of an object; otherwise NULL. */
    uint32_t reference;                   /* Of children that the game has yet to send, or 0. */
    bool is_asked;                        /* For them. */
    size_t first_child, last_child, next; /* 1 + an index, or 0. */
} EdOutlineRow;

typedef struct EdOutlinePlace {
    uint64_t item;
    size_t index;
} EdOutlinePlace;

typedef struct EdOutline {
    SK_ARRAY(EdOutlineRow) rows;     /* The first is the unseen root. */
    SK_ARRAY(EdOutlinePlace) places; /* Sorted by item. */
    uint64_t revision;
} EdOutline;

/* The revision runs on. */
void ed_outline_clear(EdOutline *outline);
/* Copies the strings, of which `key` may be NULL, and gives the new row's index. A parent of 0 is
 * the root. */
size_t ed_outline_add(EdOutline *outline, size_t parent, const char *name, const char *text,
                      const char *key);
/* Call it after a run of adds, before the rest. */
void ed_outline_finish(EdOutline *outline);

/* NULL if there is none. It is borrowed until the next add. */
EdOutlineRow *ed_outline_find(const EdOutline *outline, uint64_t item);
/* These give 0 for none, and take 0 for the root. */
uint64_t ed_outline_first_child(const EdOutline *outline, uint64_t item);
uint64_t ed_outline_next(const EdOutline *outline, uint64_t item);
