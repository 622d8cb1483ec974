#pragma once

#include "scene/target.h"

typedef enum SkWireEvent {
    SK_WIRE_ENTER,
    SK_WIRE_LEAVE,
    SK_WIRE_USE,
    SK_WIRE_COLLIDE,
    SK_WIRE_DIE,
    SK_WIRE_START,
    SK_WIRE_PRESS,
    SK_WIRE_CLOSE,
} SkWireEvent;

typedef enum SkWireCause {
    SK_WIRE_BY_PLAYER,
    SK_WIRE_BY_ANYONE,
} SkWireCause;

typedef enum SkWireAction {
    SK_WIRE_TOGGLE,
    SK_WIRE_SHOW,
    SK_WIRE_HIDE,
    SK_WIRE_PLAY_CLIP,
    SK_WIRE_CHANGE_SCENE,
    SK_WIRE_SEND,
    SK_WIRE_DELETE,
    SK_WIRE_OPEN_OPTIONS,
    SK_WIRE_QUIT,
    SK_WIRE_PLAY_SOUND,
    SK_WIRE_STOP_SOUND,
} SkWireAction;

typedef struct SkWireNode {
    SkNode node;
    int32_t event;  /* SkWireEvent */
    int32_t cause;  /* SkWireCause */
    int32_t action; /* SkWireAction */
    SkId target;
    const char *clip;
    bool clip_loop;
    const char *scene;
    const char *message;
    float delay;
    bool is_once;
} SkWireNode;

static inline bool sk_wire_has_target(const SkWireNode *node)
{
    return node->action != SK_WIRE_CHANGE_SCENE && node->action != SK_WIRE_OPEN_OPTIONS &&
           node->action != SK_WIRE_QUIT;
}

extern const SkTarget sk_wire_target;
