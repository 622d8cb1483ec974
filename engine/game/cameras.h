/* Keeps the scene's cameras, so that finding the active one needs no search of the scene. */
#pragma once

#include "game/system.h"

extern const SkSystem sk_camera_system;
