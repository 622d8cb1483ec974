/* Puts the scene's post layers into the draw list, and loads the shaders of custom ones. */
#pragma once

#include "game/system.h"

extern const SkSystem sk_post_system;
