#include "asset/quake/level_builder.h"
#include "asset/quake/shader_parse.h"

/* A shader with no script makes one material for its lightmapped faces and one for the rest. */
typedef struct ShaderUse {
    int32_t materials[2]; /* By whether the face is lightmapped; SK_LEVEL_NONE until needed. */
} ShaderUse;

typedef struct Looks {
    SkLevelBuilder *builder;
    SkShaderLibrary library;
    ShaderUse *uses;
} Looks;

static SkWord stored_name(const char name[SK_BSP_NAME_SIZE])
{
    const char *end = memchr(name, '\0', SK_BSP_NAME_SIZE);
    return (SkWord){.start = name, .length = end ? (size_t)(end - name) : SK_BSP_NAME_SIZE};
}

static const SkShaderDefinition *find_script(const Looks *looks, SkWord name)
{
    char *key = sk_word_to_shader_name(name);
    const SkShaderDefinition *definition = sk_shader_library_find(&looks->library, key);
    free(key);
    return definition;
}

static void note_missing(SkLevel *level, const char *name)
{
    for (size_t i = 0; i < level->missing_textures.count; i++) {
        if (sk_equal_nocase(level->missing_textures.items[i], name))
            return;
    }
    SK_PUSH(&level->missing_textures, sk_strdup(name));
}

static void make_plain(SkLevelBuilder *builder, SkLevelMaterial *material, bool is_lightmapped)
{
    bool is_missing = false;
    SkLevelStage image =
        sk_level_stage_of_image(sk_level_files_image(builder->files, material->name, &is_missing));
    if (is_missing)
        note_missing(builder->level, material->name);
    material->sort = SK_SORT_OPAQUE;
    if (is_lightmapped) {
        material->stages[material->stage_count++] = sk_level_stage_of_image(SK_IMAGE_LIGHTMAP);
        image.source_factor = SK_FACTOR_TARGET_COLOR;
        image.writes_depth = false;
    } else {
        image.color_source = SK_TINT_VERTEX;
    }
    material->stages[material->stage_count++] = image;
}

static uint32_t material_of(Looks *looks, const SkBspFace *face)
{
    const SkBsp *bsp = looks->builder->bsp;
    SkLevel *level = looks->builder->level;
    bool is_lightmapped = sk_face_is_lightmapped(bsp, face);
    int32_t *materials = looks->uses[face->shader].materials;
    if (materials[is_lightmapped] != SK_LEVEL_NONE)
        return (uint32_t)materials[is_lightmapped];

    SkWord name = stored_name(bsp->shaders[face->shader].name);
    SkLevelMaterial material = {.name = sk_word_copy(name)};
    const SkShaderDefinition *script = find_script(looks, name);
    materials[is_lightmapped] = (int32_t)level->materials.count;
    if (script) {
        sk_shader_parse(script, looks->builder->files, &material);
        materials[!is_lightmapped] = materials[is_lightmapped];
    } else {
        make_plain(looks->builder, &material, is_lightmapped);
    }
    SK_PUSH(&level->materials, material);
    return (uint32_t)materials[is_lightmapped];
}

/* Sprites turn about their middles, so they stay within a ball about the face. */
static void allow_for_deforms(SkLevelSurface *surface, const SkLevelMaterial *material)
{
    float reach = sk_level_material_reach(material);
    for (uint32_t i = 0; i < material->deform_count; i++) {
        SkDeformKind kind = material->deforms[i].kind;
        if (kind == SK_DEFORM_SPRITE || kind == SK_DEFORM_AXIS_SPRITE)
            reach += glms_vec3_distance(surface->bounds.min, surface->bounds.max) / 2;
    }
    surface->bounds.min = glms_vec3_subs(surface->bounds.min, reach);
    surface->bounds.max = glms_vec3_adds(surface->bounds.max, reach);
    if (material->deform_count > 0)
        surface->plane = glms_vec4_zero();
}

static void dress_surface(Looks *looks, SkLevelSurface *surface, const SkBspFace *face)
{
    const SkLevel *level = looks->builder->level;
    if (surface->fog != SK_LEVEL_NONE && level->fogs.items[surface->fog].opaque_distance == 0)
        surface->fog = SK_LEVEL_NONE;
    if (!surface->is_drawn)
        return;
    surface->material = material_of(looks, face);
    const SkLevelMaterial *material = &level->materials.items[surface->material];
    if (material->is_sky)
        surface->fog = SK_LEVEL_NONE;
    surface->is_drawn =
        !material->is_hidden && (material->stage_count > 0 || surface->fog != SK_LEVEL_NONE);
    allow_for_deforms(surface, material);
}

/* A fog whose script is missing has no opaque distance, and no surface is left in it. */
static SkLevelFog make_fog(const Looks *looks, const SkBspFog *stored)
{
    const SkLevel *level = looks->builder->level;
    SkLevelMaterial material = {0};
    const SkShaderDefinition *script = find_script(looks, stored_name(stored->name));
    if (script)
        sk_shader_parse(script, looks->builder->files, &material);
    SkLevelFog fog = {material.fog_color, material.fog_distance, {{0, 0, 0, 1}}};
    if (stored->brush >= 0 && stored->open_side >= 0) {
        uint32_t side =
            level->brushes.items[stored->brush].sides.first + (uint32_t)stored->open_side;
        vec4s plane = level->brush_planes.items[side];
        fog.surface = glms_vec4(glms_vec3_negate(glms_vec3(plane)), plane.w);
    }
    return fog;
}

void sk_build_looks(SkLevelBuilder *builder)
{
    const SkBsp *bsp = builder->bsp;
    SkLevel *level = builder->level;
    Looks looks = {.builder = builder, .uses = SK_NEW(ShaderUse, bsp->counts[SK_LUMP_SHADERS])};
    for (size_t i = 0; i < bsp->counts[SK_LUMP_SHADERS]; i++)
        looks.uses[i] = (ShaderUse){{SK_LEVEL_NONE, SK_LEVEL_NONE}};
    sk_shader_library_init(&looks.library, builder->files);

    /* The first material is that of the surfaces that the map itself hides. */
    SK_PUSH(&level->materials, (SkLevelMaterial){.name = sk_strdup(""), .is_hidden = true});
    for (size_t i = 0; i < bsp->counts[SK_LUMP_FOGS]; i++) {
        SkLevelFog fog = make_fog(&looks, &bsp->fogs[i]);
        SK_PUSH(&level->fogs, fog);
    }
    for (size_t i = 0; i < level->surfaces.count; i++)
        dress_surface(&looks, &level->surfaces.items[i], &bsp->faces[i]);

    sk_shader_library_release(&looks.library);
    free(looks.uses);
}
