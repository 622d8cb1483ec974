/* Play mode. Stopping puts the scene back as it was, and lists what had become different, by the
 * game's doing or the author's, so that some of it can be kept. */
#pragma once

#include "editor/model/editor.h"

typedef enum EdPlayChangeKind {
    ED_PLAY_ADDED, /* With all that is under it. */
    ED_PLAY_MOVED, /* To another parent, with the pose that it had there. */
    ED_PLAY_SET,
    ED_PLAY_DELETED,
} EdPlayChangeKind;

typedef struct EdPlayChange {
    EdPlayChangeKind kind;
    char *key;
    const SkProperty *property; /* For ED_PLAY_SET. */
    char *description;
    bool is_chosen;
} EdPlayChange;

typedef struct EdPlay {
    EdEditor *editor;
    bool is_playing;
    uint64_t start_state; /* Of the history. */
    SkScene *ending;      /* The scene as play left it, while there are changes. */
    SK_ARRAY(EdPlayChange) changes;
} EdPlay;

void ed_play_start(EdPlay *play);
/* The author's own edits are undone, so Redo also brings them back. */
void ed_play_stop(EdPlay *play);
/* Makes the chosen changes as one step, and forgets the list. A refusal changes nothing. */
bool ed_play_keep(EdPlay *play, SkError *err);
void ed_play_forget(EdPlay *play);
