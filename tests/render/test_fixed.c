/* The fixed-function path, on cards that really lack the later functions: the renderer is told an
 * old version, so their entry points stay NULL, and one call to any of them ends the test. */
#include "asset/cache.h"
#include "asset/quake/level_load.h"
#include "render/gl/card.h"
#include "render/lighting.h"
#include "tests/render/studio.h"

#include <math.h>

typedef struct OldCard {
    const char *version;
    const char *extensions;
    bool has_buffers;
} OldCard;

static const OldCard cards[] = {
    {"1.1", "", false},
    {"1.3", "", false},
    {"1.4", "GL_ARB_vertex_buffer_object", true},
    {"1.5", "GL_EXT_framebuffer_object GL_EXT_packed_depth_stencil", true},
};

/* OpenGL's functions take no context. Each test has a process of its own. */
static const OldCard *pretended;

static const GLubyte *old_string(GLenum name)
{
    if (name == GL_VERSION)
        return (const GLubyte *)pretended->version;
    return (const GLubyte *)(name == GL_EXTENSIONS ? pretended->extensions : "Old card");
}

static void *find_old_function(void *context, const char *name)
{
    return strcmp(name, "glGetString") == 0 ? (void *)old_string
                                            : sk_headless_lookup(context, name);
}

static Studio *old_studio(int card)
{
    pretended = &cards[card];
    Studio *studio = studio_create_with(find_old_function);
    ck_assert(!glCreateShader && !glBindVertexArray && !glBlitFramebuffer);
    ck_assert_int_eq(glBindBuffer != NULL, pretended->has_buffers);
    return studio;
}

static SkModelMaterial matte(void)
{
    return (SkModelMaterial){.base_color = WHITE, .roughness = 1};
}

static void add_lamp(Studio *studio, vec3s color, vec3s at, float range)
{
    SK_PUSH(
        &studio->list.lights,
        (SkDrawLight){.kind = SK_DRAW_LIGHT_POINT, .color = color, .position = at, .range = range});
}

TEST_EACH(an_old_card_lights_by_the_cosine_and_refuses_shaders, SK_COUNT(cards))
{
    Studio *studio = old_studio(_i);
    SkError err;
    ck_assert(!sk_renderer_set_path(studio->renderer, SK_PATH_FORWARD, &err));
    ck_assert_contains(err.message, "forward");
    ck_assert_contains(err.message, cards[_i].version);
    studio_add_floor(studio, NULL)->tint = RGBA(1, 0.5F, 0, 1);
    studio_add_sun(studio, 0.8F, 60);
    studio_shoot(studio);
    ck_assert_int_eq(sk_renderer_stats(studio->renderer).path, SK_PATH_FIXED);
    ck_assert_color(studio_pixel(studio, 64, 64), XYZ(0.4F, 0.2F, 0));
    studio_destroy(studio);
}

TEST(a_lamp_makes_a_pool_in_the_middle_of_a_large_face)
{
    Studio *studio = old_studio(0);
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(30, 10, -1), XYZ(100, 100, 1), WHITE);
    add_lamp(studio, grey(1), XYZ(0, 0, 2), 5);
    studio_shoot(studio);
    for (int x = 0; x < 4; x++) {
        float distance = hypotf((float)x, 2);
        ck_assert_float_eq_tol(studio_color_at(studio, XYZ(x, 0, 0)).x,
                               sk_lamp_falloff(distance, 5) * 2 / distance, 0.025F);
    }
    studio_destroy(studio);
}

TEST(an_object_takes_its_eight_strongest_lights)
{
    Studio *studio = old_studio(0);
    studio_add_floor(studio, NULL);
    add_lamp(studio, XYZ(0, 0.08F, 0), XYZ(0, 0, 50), 5000);
    for (int i = 0; i < 8; i++)
        add_lamp(studio, XYZ(0.1F, 0, 0), XYZ(0, 0, 50), 5000);
    add_lamp(studio, XYZ(0, 0, 9), XYZ(90, 0, 1), 5);
    studio_shoot(studio);
    ck_assert_color(studio_pixel(studio, 64, 64), XYZ(0.8F, 0, 0));
    studio_destroy(studio);
}

TEST_EACH(maps_colour_cut_and_glow, SK_COUNT(cards))
{
    Studio *studio = old_studio(_i);
    /* Three texels wide, which such a card cannot take as it is. */
    static const uint8_t colors[] = {255, 0, 0, 255, 255, 0, 0, 255, 0, 255, 0, 0};
    static const uint8_t blue[] = {0, 0, 255, 255};
    SkModelMaterial material = matte();
    material.maps[SK_MAP_BASE_COLOR] = studio_map(studio, 3, 1, colors);
    material.maps[SK_MAP_EMISSIVE] = studio_map(studio, 1, 1, blue);
    material.emissive = grey(0.25F);
    material.alpha_mode = SK_ALPHA_MASK;
    material.alpha_cutoff = 0.5F;
    studio_add_floor(studio, &material);
    studio_add_sun(studio, 0.5F, 0);
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, XYZ(-3.5F, 0, 0)), XYZ(0.5F, 0, 0.25F));
    ck_assert_color(studio_color_at(studio, XYZ(3.5F, 0, 0)), grey(0));
    studio_destroy(studio);
}

TEST_EACH(the_processor_morphs_and_then_skins, SK_COUNT(cards))
{
    Studio *studio = old_studio(_i);
    SkModelMesh mesh = studio->meshes[SK_PRIMITIVE_BOX];
    SkVertexJoints joints[24] = {0};
    vec4s weights[24];
    vec3s offsets[24];
    ck_assert_uint_eq(mesh.vertex_count, 24);
    for (int i = 0; i < 24; i++) {
        joints[i].index[1] = 1;
        weights[i] = RGBA(0.5F, 0.5F, 0, 0);
        offsets[i] = XYZ(0, 4, 0);
    }
    mesh.joints = joints;
    mesh.weights = weights;
    mesh.joint_count = 2;
    mesh.morphs = &(SkMorphTarget){.positions = offsets};
    mesh.morph_count = 1;
    const mat4s pose[] = {glms_mat4_identity(), glms_translate_make(XYZ(4, 0, 0))};
    sk_draw_list_add(&studio->list, &(SkDraw){.world = glms_mat4_identity(),
                                              .tint = WHITE,
                                              .mesh = &mesh,
                                              .joints = pose,
                                              .joint_count = 2,
                                              .morph_weights = &(float){0.5F},
                                              .bounds = {grey(-4), grey(4)}});
    studio_add_sun(studio, 1, 0);
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, XYZ(2, 2, 0)), grey(1));
    ck_assert_int_eq(studio_count(studio, 0), 32 * 32);
    studio_destroy(studio);
}

TEST_EACH(sky_fog_particles_outlines_and_overlays_all_draw, SK_COUNT(cards))
{
    Studio *studio = old_studio(_i);
    studio->list.atmosphere.horizon = XYZ(0, 0, 1);
    studio->list.atmosphere.ambient = grey(0);
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(0, 0, -1), grey(1), WHITE)->flags = SK_DRAW_OUTLINED;
    studio->pass.outline_color = RGBA(0, 1, 0, 1);
    const vec4s spark = RGBA(-3, -3, 0, 0);
    studio_add_particles(studio, &spark, 1, RGBA(1, 0, 0, 1))->is_additive = true;
    SkOverlay overlay = {0};
    sk_overlay_line(&overlay, (SkPen){SK_OVERLAY_ON_TOP, WHITE, 6}, XYZ(-4, 3, 0), XYZ(4, 3, 0));
    sk_overlay_text(&overlay, (SkPen){SK_OVERLAY_SCREEN, WHITE, 1}, XYZ(90, 100, 0), (vec2s){0}, 14,
                    "Old");
    studio->pass.overlay = &overlay;
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, XYZ(3, 0, 0)), XYZ(0, 0, 1));
    ck_assert_color(studio_color_at(studio, XYZ(0, 0, 0)), grey(0));
    ck_assert_color(studio_color_at(studio, XYZ(1.03F, 0, 0)), XYZ(0, 1, 0));
    ck_assert_color(studio_color_at(studio, XYZ(0, 3, 0)), grey(1));
    ck_assert_float_gt(studio_color_at(studio, XYZ(-3, -3, 0)).x, 0.9F);

    studio->list.atmosphere.fog_color = XYZ(1, 0, 0);
    studio->list.atmosphere.fog_density = 0.1F;
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, XYZ(0, 0, 0)),
                    XYZ(sk_srgb_to_linear(1 - expf(-1)), 0, 0));

    for (int shading = SK_SHADING_LIT; shading <= SK_SHADING_WIREFRAME; shading++) {
        for (int debug = 0; debug < SK_DEBUG_COUNT; debug++) {
            studio->pass.shading = (SkShading)shading;
            studio->pass.debug = (SkDebugView)debug;
            studio_shoot(studio);
            ck_assert_color(studio_color_at(studio, XYZ(0, 3, 0)), grey(1));
        }
    }
    sk_overlay_release(&overlay);
    studio_destroy(studio);
}

TEST(a_modern_card_changes_path_between_frames_and_shows_the_same)
{
    Studio *studio = studio_create();
    studio->list.atmosphere = sk_default_atmosphere();
    SkModelMaterial material = sk_material_default();
    material.base_color = RGBA(0.8F, 0.3F, 0.1F, 1);
    studio_add_floor(studio, &material);
    studio_add_sun(studio, 0.7F, 50);
    studio_shoot(studio);
    vec3s wanted = studio_pixel(studio, 64, 64);
    const SkRenderPath paths[] = {SK_PATH_FIXED, SK_PATH_FORWARD, SK_PATH_FIXED};
    for (size_t i = 0; i < SK_COUNT(paths); i++) {
        SkError err;
        ck_assert(sk_renderer_set_path(studio->renderer, paths[i], &err));
        studio_shoot(studio);
        ck_assert_int_eq(sk_renderer_stats(studio->renderer).path, paths[i]);
        ck_assert_color(studio_pixel(studio, 64, 64), wanted);
    }
    studio_destroy(studio);
}

static float mean_difference(const uint8_t *a, const uint8_t *b, size_t count)
{
    size_t sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += (size_t)abs(a[i] - b[i]);
    return (float)sum / (float)count;
}

/* OpenGL 1.1 needs a pass for each layer, and 1.3 does two at once. */
TEST_EACH(a_level_looks_as_it_does_with_shaders, 2)
{
    SkError err;
    SkReport report = {0};
    SkMounts *mounts = sk_mounts_create(NULL);
    ck_assert(
        sk_mounts_add(mounts, test_require("/usr/share/games/openarena/baseoa"), &report, &err));
    SkAssets *assets = sk_assets_create(mounts);
    SkAsset *asset = sk_assets_get(assets, &sk_level_kind, NULL, "maps/ctf_compromise.bsp");
    const SkLevel *level = sk_asset_data(asset);
    ck_assert_ptr_nonnull(level);
    vec3s eye = glms_vec3_add(level->spawns.items[1].position, XYZ(0, 0, 0.8F));

    size_t size = (size_t)STUDIO_SIZE * STUDIO_SIZE * 4;
    uint8_t *pictures[2];
    for (int i = 0; i < 2; i++) {
        Studio *studio = i == 0 ? old_studio(_i) : studio_create();
        SK_PUSH(&studio->list.levels, (SkLevelPlacement){level});
        studio->pass.view = sk_view_look_at(eye, glms_vec3_add(eye, XYZ(1, 0.5F, 0.3F)), 90);
        studio_shoot(studio);
        ck_assert_int_gt(studio_count(studio, 0), 1000);
        pictures[i] = memcpy(test_buffer(size), studio->pixels, size);
        studio_destroy(studio);
    }
    ck_assert_float_lt(mean_difference(pictures[0], pictures[1], size), 2);
    sk_asset_drop(asset);
    sk_assets_destroy(assets);
    sk_report_release(&report);
}
