/* A small glTF model, written into the test's folder. */
#pragma once

#include <stdbool.h>

/* "Armature" holds two bones: "Foot" at its origin, and a hand with a triangle on it. Zeroed gives
 * the defaults in brackets. Lengths are in the armature's units. */
typedef struct Rig {
    const char *hand;          /* Its name ["Hand"]. */
    const char *interpolation; /* Of the clip "Slide", which lasts a second ["LINEAR"]. */
    float armature_scale;      /* [1] */
    float height;              /* Of the hand. */
    float slide;               /* How far the clip takes the hand along +X. */
    bool is_hand_first;        /* In the file's list of nodes. */
} Rig;

/* Writes NAME, which ends in .gltf, and its buffer beside it. Returns the path. */
const char *test_write_rig(const char *name, Rig rig);
