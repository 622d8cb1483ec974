/* The second half of sk_bsp_read: whether the records agree with each other. */
#pragma once

#include "asset/quake/bsp_file.h"

bool sk_bsp_check(const SkBsp *bsp, SkError *err);
