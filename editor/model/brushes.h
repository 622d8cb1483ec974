/* Building with brushes. As in edit.h, each edit is one undo step, and a refusal changes nothing.
 */
#pragma once

#include "editor/model/gesture.h"
#include "scene/brush/forms.h"

/* Appends the sound brushes at and under the selected nodes, but for the locked and the hidden. */
void ed_selected_brushes(EdEditor *editor, SkIdList *brushes);

/* Adds a form that is given in the world, and selects it. Several brushes go under a static actor.
 * Origins lie on multiples of `grid`, and textures start at the world's. */
bool ed_add_form(EdEditor *editor, const SkForm *form, float grid, SkError *err);
const char *ed_form_label(SkFormKind kind);

/* Cuts the selected brushes by a plane in the world. What is in front goes, or else becomes a brush
 * of its own. */
bool ed_clip_brushes(EdEditor *editor, SkFace plane, bool keeps_both, float grid, SkError *err);
/* Turns each selected brush into walls that are `grid` thick. */
bool ed_hollow_brushes(EdEditor *editor, float grid, SkError *err);
/* Carves the selected brushes out of all the others that they overlap, and deletes them. */
bool ed_subtract_brushes(EdEditor *editor, float grid, SkError *err);
/* Copies any selected nodes `count` times, each copy `offset` further on in the world. */
bool ed_array_copies(EdEditor *editor, int count, vec3s offset, SkError *err);

/* Faces. */

typedef struct EdFace {
    SkId brush;
    uint32_t entry; /* In its list of faces. */
} EdFace;

typedef SK_ARRAY(EdFace) EdFaceList;

/* NULL if it is gone. Borrowed until the scene changes. */
const SkFace *ed_face(EdEditor *editor, EdFace face);
/* Inside a gesture. A change of lock leaves the texture where it is, on a brush that is not turned.
 */
bool ed_set_face_look(EdEditor *editor, EdFace face, SkFaceLook look, SkError *err);
/* As ed_apply_image, for one face. */
bool ed_apply_image_to_face(EdEditor *editor, EdFace face, const char *path, SkError *err);
