/* How an editor finds a game that it may debug: a small JSON file in debug/ under the user's
 * settings folder, which lasts as long as the game. It is the only place that has the token. */
#pragma once

#include "core/file.h"
#include "game/debug/protocol.h"

typedef struct SkDebugTicket {
    char *path; /* Of the file. These strings are the ticket's own. */
    char *program;
    char *scene;
    uint32_t process;
    uint16_t port;
    char token[SK_DEBUG_TOKEN_LENGTH + 1];
} SkDebugTicket;

typedef SK_ARRAY(SkDebugTicket) SkDebugTicketList;

void sk_debug_ticket_release(SkDebugTicket *ticket);

/* Writes the file for this user alone, and sets the path. While the file stays open the game counts
 * as running. */
SkFile *sk_debug_ticket_post(SkDebugTicket *ticket, const char *settings_folder, SkError *err);

/* Release the ticket either way. */
bool sk_debug_ticket_parse(SkDebugTicket *ticket, const char *path, const SkText *bytes,
                           SkError *err);
bool sk_debug_ticket_read(SkDebugTicket *ticket, const char *path, SkError *err);

/* Fills an empty list, and removes the files that games left when they died. */
void sk_debug_tickets_list(const char *settings_folder, SkDebugTicketList *list);
void sk_debug_tickets_release(SkDebugTicketList *list);
