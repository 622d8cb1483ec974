/* The material panel: a preview and the maps of the material that was last selected or worn by the
 * selection. Its other values are in Properties. */
#pragma once

#include "editor/model/properties.h"
#include "editor/panels/panel.h"
#include "editor/viewport/camera.h"
#include "editor/viewport/thumbnails.h"

typedef struct EdMaterialStudio {
    const EdWorkbench *bench;
    EdEditor *editor;
    SkId material; /* Live, or none. */
    UiControl *chooser, *share, *apply, *note, *hint, *body, *preview, *slots;

    int32_t shape_type;
    EdCamera camera;
    SkWorld *sample; /* Kept between pictures, so that its images stay loaded. */
    SkImage *picture;
    bool is_picture_due;

    EdThumbnails *thumbnails;
    int drop_slot; /* Under a dragged image, or -1. */
    int picked_slot;
    EdChoiceList choices; /* What the picker for that slot offers. */
} EdMaterialStudio;

/* preview.c */

void ed_material_preview_create(EdMaterialStudio *studio);
/* Takes a new picture soon. Any number of calls before then cost one. */
void ed_material_preview_invalidate(EdMaterialStudio *studio);
void ed_material_preview_release(EdMaterialStudio *studio);

/* slots.c */

void ed_material_slots_create(EdMaterialStudio *studio);
