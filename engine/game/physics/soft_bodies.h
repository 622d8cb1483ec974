/* Cloth and rope. They step just before sk_body_system. */
#pragma once

#include "game/system.h"

extern const SkSystem sk_cloth_system, sk_rope_system;
