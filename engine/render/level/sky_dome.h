/* A level's sky as triangles, for cards that cannot work it out for each pixel. No GL. */
#pragma once

#include "render/level/sheet.h"

/* Replaces the sheet's triangles with a cube about the eye. Its vertices have the clouds'
 * coordinates in `uv` and the box's in `lightmap_uv`, as shaders/level/sky.glsl finds them. */
void sk_sheet_make_sky_dome(SkSheet *sheet, const SkView *view, const SkSurfaceBatch *sky);
