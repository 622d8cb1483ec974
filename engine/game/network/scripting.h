/* What behaviour scripts and wires need of the network. */
#pragma once

#include "core/bytes.h"
#include "game/behaviour/parts.h"
#include "game/input/input.h"
#include "game/network/network.h"

extern const SkNative sk_network_natives[];

/* A handler to call in the scripts of one side, or of both. */
typedef struct SkNetLetter {
    SkHandler handler;
    SkTuple arguments;
} SkNetLetter;

/* This step's letters, for sk_network_next_letter. */
SkReader sk_network_mail(SkWorld *world);
bool sk_network_next_letter(SkReader *mail, SkNetLetter *letter);
/* The first peer that arrived after `arrival`, or NULL. */
const SkPeer *sk_network_newcomer(SkWorld *world, uint64_t arrival);

/* On a server these have the clients do the same, unless it was done for this machine alone. */
/* `file` is the found path of the one that makes the call, or NULL. See also effects.h. */
void sk_network_repeat(SkWorld *world, const char *call, const SkTuple *arguments,
                       const char *file);
void sk_network_repeat_clip(SkWorld *world, const SkClipRequest *request);

/* For a server script at or under what a player on another machine controls or drives: that
 * player's value of an action, now and in the step before. Otherwise false. */
bool sk_network_action(SkWorld *world, SkId self, const char *action, SkInputLevel *level);
