/* How nodes that draw nothing show in the viewport: an icon to click, and while they are selected a
 * shape that shows their reach. A new target is one row in markers.c. */
#pragma once

#include "editor/model/editor.h"
#include "editor/viewport/lens.h"
#include "render/overlay.h"

/* Points. */
#define ED_ICON_SIZE 24.0F

typedef bool EdMarkFn(const SkScene *scene, SkId id);

/* The nodes that pass a test of their own values, so that a frame need not look through the whole
 * scene. */
typedef struct EdMarked {
    EdMarkFn *test;
    SkIdList nodes;
    SK_ARRAY(uint32_t) places; /* In `nodes`, by slot. */
} EdMarked;

/* Whether its target has a row. */
bool ed_has_marker(const SkScene *scene, SkId id);

void ed_marked_rebuild(EdMarked *marked, const SkScene *scene, EdMarkFn *test);
void ed_marked_follow(EdMarked *marked, const SkScene *scene, const SkChange *change);
void ed_marked_release(EdMarked *marked);

/* False unless the node has an icon in this picture. */
bool ed_icon_pixel(EdEditor *editor, SkId id, const EdLens *lens, vec2s *pixel);
void ed_markers_draw(EdEditor *editor, const EdMarked *marked, const EdLens *lens,
                     SkOverlay *overlay);
