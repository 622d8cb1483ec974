/* The renderer's choices, by name. */
#include "render/renderer.h"

static const char *const path_names[SK_PATH_COUNT] = {"automatic", "deferred", "forward", "fixed"};
static const char *const quality_names[SK_QUALITY_COUNT] = {"low", "medium", "high"};
static const char *const debug_view_names[SK_DEBUG_COUNT] = {
    "none", "albedo", "normals", "surface", "depth", "cascades", "bounds", "culled"};

/* -1 if it is not there. */
static int find_name(const char *const *names, int count, const char *name)
{
    while (--count >= 0 && !sk_equal_nocase(names[count], name)) {
    }
    return count;
}

const char *sk_render_path_name(SkRenderPath path)
{
    return path_names[path];
}

bool sk_render_path_parse(const char *name, SkRenderPath *path)
{
    int index = find_name(path_names, SK_PATH_COUNT, name);
    if (index >= 0)
        *path = (SkRenderPath)index;
    return index >= 0;
}

const char *sk_quality_name(SkQuality quality)
{
    return quality_names[quality];
}

bool sk_quality_parse(const char *name, SkQuality *quality)
{
    int index = find_name(quality_names, SK_QUALITY_COUNT, name);
    if (index >= 0)
        *quality = (SkQuality)index;
    return index >= 0;
}

bool sk_debug_view_parse(const char *name, SkDebugView *view)
{
    int index = find_name(debug_view_names, SK_DEBUG_COUNT, name);
    if (index >= 0)
        *view = (SkDebugView)index;
    return index >= 0;
}

SkRenderSettings sk_render_settings(SkQuality quality)
{
    static const SkRenderSettings settings[SK_QUALITY_COUNT] = {
        [SK_QUALITY_LOW] = {.shadow_splits = 1,
                            .shadow_size = 1024,
                            .anisotropy = 1,
                            .lod_error = 3},
        [SK_QUALITY_MEDIUM] = {.shadow_splits = 2,
                               .shadow_size = 1024,
                               .soft_shadows = true,
                               .lod_error = 1.5F,
                               .soft_particles = true},
        [SK_QUALITY_HIGH] = {.shadow_splits = 4,
                             .soft_shadows = true,
                             .lod_error = 0.7F,
                             .soft_particles = true},
    };
    return settings[quality];
}
