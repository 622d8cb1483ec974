#include "scene/targets/brush.h"

#include "scene/brush/forms.h"
#include "scene/list.h"
#include "scene/scene.h"

#include <math.h>

enum {
    NORMAL,
    DISTANCE,
    MATERIAL,
    OFFSET,
    SCALE,
    ROTATION,
    TEXTURE_LOCK,
    COLUMN_COUNT,
};

static const SkBounds METRE_CUBE = {{{-0.5F, -0.5F, 0}}, {{0.5F, 0.5F, 1}}};

static const SkProperty columns[COLUMN_COUNT] = {
    [NORMAL] = {.name = "normal",
                .label = "Normal",
                .type = SK_TYPE_FLOAT,
                .components = 3,
                .initial.numbers = {0, 0, 1},
                .min = -1e6F,
                .max = 1e6F,
                .help = "The way that it faces, of any length."},
    [DISTANCE] = {.name = "distance",
                  .label = "Distance",
                  .unit = "m",
                  .type = SK_TYPE_FLOAT,
                  .help = "From the brush's origin to its plane, along the normal."},
    [MATERIAL] = {.name = "material",
                  .label = "Material",
                  .type = SK_TYPE_OBJECT,
                  .refers_to = "material",
                  .help = "None is the brush's."},
    [OFFSET] = {.name = "offset",
                .label = "Offset",
                .unit = "m",
                .type = SK_TYPE_FLOAT,
                .components = 2,
                .min = -1e8F,
                .max = 1e8F,
                .help = "Slides the texture left and down."},
    [SCALE] = {.name = "scale",
               .label = "Scale",
               .unit = "m",
               .type = SK_TYPE_FLOAT,
               .components = 2,
               .initial.numbers = {1, 1},
               .help = "The size of one tile of the texture. A negative one mirrors it."},
    [ROTATION] = {.name = "rotation",
                  .label = "Rotation",
                  .unit = "°",
                  .type = SK_TYPE_FLOAT,
                  .help = "Turns the texture anticlockwise."},
    [TEXTURE_LOCK] = {.name = "texture_lock",
                      .label = "Texture lock",
                      .type = SK_TYPE_BOOL,
                      .initial.flags = {true},
                      .help = "The texture moves and turns with the brush. Otherwise it stays "
                              "where it is in the world."},
};

static SkValue column_of(const SkTuple *entry, size_t column)
{
    return sk_entry_get(sk_brush_face_row, entry, column);
}

static vec2s pair_of(const SkTuple *entry, size_t column)
{
    SkValue value = column_of(entry, column);
    return (vec2s){{value.numbers[0], value.numbers[1]}};
}

static bool check_face(const SkTuple *entry, SkError *err)
{
    if (!sk_entry_check(sk_brush_face_row, entry, MATERIAL, err))
        return false;
    if (glms_vec3_norm(sk_value_to_vec3(column_of(entry, NORMAL))) < 1e-6F)
        return sk_fail(err, "the normal of a face cannot be 0, 0, 0");
    vec2s scale = pair_of(entry, SCALE);
    if (fminf(fabsf(scale.x), fabsf(scale.y)) < 1e-4F)
        return sk_fail(err, "the scale of a face's texture cannot be 0");
    return true;
}

static bool is_real(const void *data)
{
    return !((const SkBrushNode *)data)->is_dummy;
}

static bool is_solid(const void *data)
{
    return is_real(data) && !((const SkBrushNode *)data)->is_trigger;
}

static const SkProperty properties[] = {
    {.name = "color",
     .label = "Colour",
     .group = "Brush",
     .type = SK_TYPE_COLOR,
     .offset = offsetof(SkBrushNode, color),
     .initial.numbers = {0.8F, 0.8F, 0.8F},
     .help = "The colour of the metre grid, which shows where there is no material."},
    {.name = "material",
     .label = "Material",
     .group = "Brush",
     .type = SK_TYPE_OBJECT,
     .offset = offsetof(SkBrushNode, material),
     .refers_to = "material",
     .help = "The surface of the faces that have none of their own."},
    {.name = "casts_shadow",
     .label = "Casts shadow",
     .group = "Brush",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkBrushNode, casts_shadow),
     .initial.flags = {true},
     .help = "Whether it blocks the lights that cast shadows."},
    {.name = "density",
     .label = "Density",
     .group = "Physics",
     .unit = "kg/m³",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkBrushNode, density),
     .initial.numbers = {1000},
     .max = 1e9F,
     .applies = is_solid,
     .help = "With its volume, this gives its mass."},
    {.name = "friction",
     .label = "Friction",
     .group = "Physics",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkBrushNode, friction),
     .initial.numbers = {0.5F},
     .max = 10,
     .applies = is_solid,
     .help = "As for a shape."},
    {.name = "bounce",
     .label = "Bounce",
     .group = "Physics",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkBrushNode, bounce),
     .max = 1,
     .applies = is_solid,
     .help = "As for a shape."},
    {.name = "is_dummy",
     .label = "Dummy",
     .group = "Physics",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkBrushNode, is_dummy),
     .help = "It never collides."},
    {.name = "is_trigger",
     .label = "Trigger",
     .group = "Physics",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkBrushNode, is_trigger),
     .applies = is_real,
     .help = "It stops nothing, tells what enters and leaves it, and is drawn only while editing."},
    {.name = "face",
     .label = "Faces",
     .group = "Faces",
     .type = SK_TYPE_LIST,
     .offset = offsetof(SkBrushNode, faces),
     .check_entry = check_face,
     .columns = columns,
     .column_count = COLUMN_COUNT,
     .example = "0, 0, 1, 1",
     .help = "A plane, and the material on it. The brush is what lies behind them all; with none "
             "it is a metre cube that stands on its origin."},
};

const SkProperty *const sk_brush_face_row = &properties[SK_COUNT(properties) - 1];

const SkTarget sk_brush_target = {
    .name = "brush",
    .label = "Brush",
    .help = "A convex solid for building maps, with a material on each face.",
    .size = sizeof(SkBrushNode),
    .is_node = true,
    .properties = properties,
    .property_count = SK_COUNT(properties),
};

const SkTarget sk_reference_figure_target = {
    .name = "reference_figure",
    .label = "Reference figure",
    .help = "A person 1.8 m tall, to judge sizes by. It is drawn only while editing.",
    .size = sizeof(SkNode),
    .is_node = true,
};

static SkFace face_of(const SkTuple *entry)
{
    vec3s normal = sk_value_to_vec3(column_of(entry, NORMAL));
    float length = glms_vec3_norm(normal);
    return (SkFace){
        /* One that is of unit length keeps its bits, so an edit rewrites only the faces it moves.
         */
        .normal = fabsf(length - 1) < 1e-6F ? normal : glms_vec3_divs(normal, length),
        .distance = column_of(entry, DISTANCE).numbers[0],
        .look = {.material = column_of(entry, MATERIAL).object,
                 .offset = pair_of(entry, OFFSET),
                 .scale = pair_of(entry, SCALE),
                 .rotation = column_of(entry, ROTATION).numbers[0],
                 .is_locked = column_of(entry, TEXTURE_LOCK).flags[0]},
    };
}

/* The caller frees them. */
static SkFace *read_faces(const SkBrushNode *node, size_t *count)
{
    size_t listed = sk_list_count(node->faces);
    *count = listed ? listed : 6;
    SkFace *faces = SK_NEW(SkFace, *count);
    if (!listed)
        sk_box_faces(METRE_CUBE, faces);
    for (size_t i = 0; i < listed; i++)
        faces[i] = face_of(&node->faces->items[i]);
    return faces;
}

bool sk_brush_read(const SkBrushNode *node, SkBrush *brush, SkError *err)
{
    size_t count;
    SkFace *faces = read_faces(node, &count);
    bool ok = sk_brush_init(brush, faces, count, err);
    free(faces);
    return ok;
}

/* It stops after the last column that is not at its default. */
static SkTuple entry_of(const SkScene *scene, const SkFace *face)
{
    const SkFaceLook *look = &face->look;
    const SkValue values[COLUMN_COUNT] = {
        [NORMAL] = sk_value_vec3(glms_vec3_adds(face->normal, 0)), /* No negative zero. */
        [DISTANCE] = {.numbers = {face->distance + 0}},
        [MATERIAL] = {.object = sk_scene_has(scene, look->material) ? look->material : SK_NO_ID},
        [OFFSET] = {.numbers = {look->offset.x + 0, look->offset.y + 0}},
        [SCALE] = {.numbers = {look->scale.x, look->scale.y}},
        [ROTATION] = {.numbers = {look->rotation + 0}},
        [TEXTURE_LOCK] = {.flags = {look->is_locked}},
    };
    SkTuple entry = {0};
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        if (i < MATERIAL || !sk_value_equal(&columns[i], values[i], columns[i].initial))
            sk_entry_set(sk_brush_face_row, &entry, i, values[i]);
    }
    return entry;
}

static bool write_faces(SkScene *scene, SkId id, const SkFace *faces, size_t count, SkError *err)
{
    SkList list = {0};
    for (size_t i = 0; i < count; i++) {
        SkTuple entry = entry_of(scene, &faces[i]);
        sk_list_add(&list, &entry);
    }
    bool ok = sk_scene_set(scene, id, sk_brush_face_row, (SkValue){.list = &list}, err);
    sk_list_release(&list);
    return ok;
}

bool sk_brush_write(SkScene *scene, SkId id, const SkBrush *brush, SkError *err)
{
    return write_faces(scene, id, brush->faces.items, brush->faces.count, err);
}

bool sk_brush_write_look(SkScene *scene, SkId id, size_t entry, const SkFaceLook *look,
                         SkError *err)
{
    size_t count;
    SkFace *faces = read_faces(sk_scene_data(scene, id, &sk_brush_target), &count);
    if (entry < count)
        faces[entry].look = *look;
    bool ok = write_faces(scene, id, faces, count, err);
    free(faces);
    return ok;
}
