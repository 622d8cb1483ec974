/* Runs the emitters' particles, and puts them into the draw list. */
#pragma once

#include "game/system.h"

extern const SkSystem sk_emitter_system;
