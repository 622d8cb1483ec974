/* The game's values in packets. Whatever is read has been checked, or has failed the reader. */
#pragma once

#include "game/actors/puppets.h"
#include "game/network/protocol.h"

/* Between this world's ids and those on the wire. With no function they are the same. */
typedef struct SkIdMap {
    SkId (*map)(void *user, SkId id);
    void *user;
} SkIdMap;

#define SK_SAME_IDS ((SkIdMap){0})

void sk_put_id(SkText *out, SkId id, SkIdMap ids);
SkId sk_take_id(SkReader *reader, SkIdMap ids);

/* Text must be UTF-8, and numbers finite: see sk_tuple_can_travel. */
void sk_put_tuple(SkText *out, const SkTuple *tuple, SkIdMap ids);
/* Its text is borrowed from the reader's bytes. */
void sk_take_tuple(SkReader *reader, SkTuple *tuple, SkIdMap ids);
bool sk_tuple_can_travel(const SkTuple *tuple, SkError *err);

void sk_put_value(SkText *out, const SkProperty *row, SkValue value, SkIdMap ids);
/* Of the row's type, and not yet held to its range. A list's entries replace those of `entries`,
 * which borrow their text. */
SkValue sk_take_value(SkReader *reader, const SkProperty *row, SkList *entries, SkIdMap ids);

/* One step of a player. */
typedef struct SkPeerInput {
    SkDecision decision;
    uint8_t action_count;
    struct {
        uint8_t index, level; /* SK_FULL_LEVEL stands for a value of 1. */
    } actions[SK_HELD_ACTIONS];
} SkPeerInput;

#define SK_FULL_LEVEL 32.0F

void sk_put_input(SkText *out, const SkPeerInput *input);
SkPeerInput sk_take_input(SkReader *reader);

void sk_put_stride(SkText *out, const SkStride *stride, SkIdMap ids);
SkStride sk_take_stride(SkReader *reader, SkIdMap ids);

/* A node that the game moves, or an actor that lives, at one tick. Ids are the server's. */
typedef struct SkMotionSample {
    SkId node;
    vec3s position; /* With the rotation, in its parent's space. */
    versors rotation;
    uint8_t jumps;   /* Counts those so far. */
    bool is_resting; /* Its pose is that of the tick before. */
    bool has_signs;
    SkActorSigns signs; /* The vehicle has only its index. */
} SkMotionSample;

/* To the millimetre. */
SkNetState sk_sample_pack(const SkMotionSample *sample);
SkMotionSample sk_sample_unpack(const SkNetState *state);
