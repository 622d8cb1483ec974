#pragma once

#include "scene/target.h"

typedef enum SkCameraMode {
    SK_CAMERA_FIXED,
    SK_CAMERA_FIRST_PERSON,
    SK_CAMERA_THIRD_PERSON,
    SK_CAMERA_FREE,
    SK_CAMERA_OVERHEAD,
} SkCameraMode;

typedef struct SkCameraNode {
    SkNode node;
    float fov;
    bool is_active;
    int32_t mode; /* SkCameraMode */
    SkId follows;
    float distance;
    vec3s offset;
    const char *selects_team;
} SkCameraNode;

extern const SkTarget sk_camera_target;
