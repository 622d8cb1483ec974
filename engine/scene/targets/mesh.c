#include "scene/targets/mesh.h"

static const char *const collisions[] = {"none", "convex", "exact", "bones", NULL};

static bool collides(const void *data)
{
    return ((const SkMeshNode *)data)->collision != SK_COLLISION_NONE;
}

static bool collides_by_bones(const void *data)
{
    return ((const SkMeshNode *)data)->collision == SK_COLLISION_BONES;
}

static bool check_capsule(const SkTuple *entry, SkError *err)
{
    const SkCell *cells = entry->cells;
    bool is_sound = entry->count == SK_CAPSULE_CELLS && cells[SK_CAPSULE_BONE].kind == SK_CELL_TEXT;
    for (int i = SK_CAPSULE_ENDS; is_sound && i < SK_CAPSULE_CELLS; i++)
        is_sound = cells[i].kind == SK_CELL_NUMBER && fabs(cells[i].number) <= 1e4;
    if (!is_sound)
        return sk_fail(err, "'bone_capsule' takes a bone's name, two ends of three numbers each, a "
                            "radius, a swing and a twist, none beyond 10000");
    if (cells[SK_CAPSULE_RADIUS].number < 0)
        return sk_fail(err, "a bone capsule's radius cannot be negative");
    for (int i = SK_CAPSULE_SWING; i <= SK_CAPSULE_TWIST; i++) {
        if (cells[i].number < 0 || cells[i].number > 180)
            return sk_fail(err, "a bone capsule's swing and twist are from 0 to 180 degrees");
    }
    return true;
}

static const SkProperty properties[] = {
    {.name = "file",
     .label = "Model",
     .group = "Mesh",
     .type = SK_TYPE_PATH,
     .offset = offsetof(SkMeshNode, file),
     .file_kind = SK_FILE_KIND_MODEL,
     .help = "The model to show."},
    {.name = "material",
     .label = "Material",
     .group = "Mesh",
     .type = SK_TYPE_OBJECT,
     .offset = offsetof(SkMeshNode, material),
     .refers_to = "material",
     .help = "Replaces the model's own materials."},
    {.name = "casts_shadow",
     .label = "Casts shadow",
     .group = "Mesh",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkMeshNode, casts_shadow),
     .initial.flags = {true},
     .help = "Whether it blocks the lights that cast shadows."},
    {.name = "clip",
     .label = "Clip",
     .group = "Animation",
     .type = SK_TYPE_CLIP,
     .offset = offsetof(SkMeshNode, clip),
     .help = "The clip to play, by name or by number from 1. None is the rest pose."},
    {.name = "clip_loop",
     .label = "Loop",
     .group = "Animation",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkMeshNode, clip_loop),
     .initial.flags = {true},
     .help = "When off, the clip holds its last pose."},
    {.name = "clip_speed",
     .label = "Speed",
     .group = "Animation",
     .unit = "×",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkMeshNode, clip_speed),
     .initial.numbers = {1},
     .min = -1000,
     .max = 1000,
     .help = "How fast the clip plays. Below zero it runs backwards."},
    {.name = "collision",
     .label = "Collision",
     .group = "Physics",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkMeshNode, collision),
     .choices = collisions,
     .help =
         "It collides by its convex hull, by its very triangles, or by a capsule on each bone."},
    {.name = "density",
     .label = "Density",
     .group = "Physics",
     .unit = "kg/m³",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkMeshNode, density),
     .initial.numbers = {1000},
     .max = 1e9F,
     .applies = collides,
     .help = "With its collider's volume, this gives its mass."},
    {.name = "friction",
     .label = "Friction",
     .group = "Physics",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkMeshNode, friction),
     .initial.numbers = {0.5F},
     .max = 10,
     .applies = collides,
     .help = "Its coefficient of friction. A contact takes the geometric mean of its two."},
    {.name = "bounce",
     .label = "Bounce",
     .group = "Physics",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkMeshNode, bounce),
     .max = 1,
     .applies = collides,
     .help = "The share of its speed that an impact gives back. A contact takes the greater of its "
             "two."},
    {.name = "bone_capsule",
     .label = "Bone capsules",
     .group = "Physics",
     .type = SK_TYPE_LIST,
     .offset = offsetof(SkMeshNode, bone_capsules),
     .applies = collides_by_bones,
     .check_entry = check_capsule,
     .help = "Replaces a bone's fitted capsule: the bone, two ends (x, y, z in metres along the "
             "bone's axes), a radius, and the swing and twist that a ragdoll allows it. A radius "
             "of 0 removes it."},
};

const SkTarget sk_mesh_target = {
    .name = "mesh",
    .label = "Mesh",
    .help = "A model from a file, with its bones and clips.",
    .size = sizeof(SkMeshNode),
    .is_node = true,
    .properties = properties,
    .property_count = SK_COUNT(properties),
};
