/* What the files behind player.h share. */
#pragma once

#include "game/actors/player.h"

typedef SK_ARRAY(SkDrawId) SkMarkerDraws;

typedef struct SkPlayer {
    SkId camera;       /* The active one, as last seen. */
    int32_t row_mode;  /* Its `mode` row, as last seen. */
    SkCameraMode mode; /* In effect: the player may change it. */
    float yaw, pitch;  /* Of the view. */
    float zoom;        /* Multiplies the distance. */
    float reach;       /* Metres from the pivot, as walls allow it. */
    float idle_look;   /* Seconds since the player last turned the camera. */
    vec3s pivot;       /* What it looks at; the free camera's own place. */
    float overhead_distance;
    SkId subject; /* Whom it followed in the last step. */
    SkId hidden;  /* Whose parts are hidden, since the camera is inside it. */

    SkIdList selection;
    vec2s drag_start;
    bool is_dragging;
    vec3s order_point;
    float order_shown; /* Seconds left. */
    SkMarkerDraws markers;
    SkModelMaterial marker_material;
} SkPlayer;

SkPlayer *sk_player_of(SkWorld *world);

/* player_camera.c */

/* Takes up the active camera and its mode, if either has changed. */
void sk_player_follow_camera(SkWorld *world, SkPlayer *player);
void sk_player_set_mode(SkWorld *world, SkPlayer *player, SkCameraMode mode);
/* One step of the look and zoom actions. */
void sk_player_look(SkWorld *world, SkPlayer *player);
/* Right, ahead and up, each from -1 to 1. */
vec3s sk_player_wanted_move(SkWorld *world);

/* overhead.c */

void sk_overhead_step(SkWorld *world, SkPlayer *player);
void sk_overhead_collect(SkWorld *world, SkPlayer *player);

/* stand_ins.c */

void sk_make_stand_in_camera(SkWorld *world);
