#pragma once

#include "scene/target.h"

typedef struct SkCameraNode {
    SkNode node;
    float fov;
    bool is_active;
} SkCameraNode;

extern const SkTarget sk_camera_target;
