/* What the files of a world's GUI need of each other. */
#pragma once

#include "game/gui/gui.h"

enum {
    SK_CHAT_LINES = 8
};

typedef struct SkChat {
    SkText lines;                     /* The last few, each after a line end. */
    uint64_t added_at[SK_CHAT_LINES]; /* Steps, the oldest first. */
    size_t line_count;
    char *prompt; /* NULL unless it is open. */
    SkText typed;
    bool has_entered;
} SkChat;

typedef struct SkGui {
    SkWidgets widgets;
    SkIdList roots;
    SkGuiSheet sheet;
    SkGuiFocus focus;
    vec2s cursor; /* In the last step. */
    SK_ARRAY(SkGuiEvent) events;
    SkGuiRequest request;
    SkChat chat;
} SkGui;

static inline SkGui *sk_gui_of(SkWorld *world)
{
    return sk_world_state(world, &sk_gui_system);
}

/* files.c */

/* The font of a root or of text, or an image's picture. NULL for none, and while it loads. */
const void *sk_widget_file(SkWorld *world, SkWidgetKind kind, SkId id);
/* Replaces the list's contents with the `gui` nodes, in the order of the hierarchy. */
void sk_gui_list_roots(SkWorld *world, SkIdList *roots);

/* chat.c */

void sk_chat_release(SkChat *chat);
void sk_chat_add_widgets(SkWorld *world);
/* True if the event was the chat's. It may be no event: the chat closes once it loses the focus. */
bool sk_chat_follow(SkGui *gui, SkGuiEvent event);
