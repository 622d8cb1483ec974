/* Skeletons as they draw over their models, and the bone under a pixel. */
#pragma once

#include "editor/model/editor.h"
#include "editor/viewport/lens.h"
#include "render/overlay.h"

/* Appends the rigged meshes that have to do with a node: itself, its children, and the nearest
 * above it or, under an actor, beside it. */
void ed_skeletons_near(EdEditor *editor, SkId id, SkIdList *meshes);
/* Appends the rigged meshes in the picture, if they are large enough to tell their bones apart. */
void ed_skeletons_in_view(EdEditor *editor, const EdLens *lens, SkIdList *meshes);

/* `hot` and `ridden` stand out if they are this mesh's. */
void ed_skeleton_draw(SkWorld *world, SkId mesh, SkBone hot, SkBone ridden, const EdLens *lens,
                      SkOverlay *overlay);
/* False unless the bone is one that draws, and is in the picture. */
bool ed_bone_pixel(SkWorld *world, SkId mesh, uint32_t bone, const EdLens *lens, vec2s *pixel);
/* The bone whose joint is at the pixel or else, `with_shafts`, whose shaft is. Its mesh is none if
 * there is no such bone. */
SkBone ed_skeletons_hit(SkWorld *world, const SkIdList *meshes, const EdLens *lens, vec2s pixel,
                        bool with_shafts);

/* Says at the pointer what a click or a drop would do. */
void ed_draw_attach_tip(SkOverlay *overlay, const EdLens *lens, vec2s pointer, const char *bone,
                        bool keeps_pose);
/* Whether the selection could hang on a bone of the mesh. */
bool ed_can_attach(EdEditor *editor, SkId mesh);
