#pragma once

#include "game/system.h"

extern const SkSystem sk_room_system;
extern const SkSystem sk_portal_system;
