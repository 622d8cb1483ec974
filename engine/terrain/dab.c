#include "terrain/dab.h"

#include "terrain/ground.h"
#include "terrain/noise.h"

static int sample_before(float share, int count, int offset)
{
    float at = floorf(share * (float)(count - 1)) + (float)offset;
    return (int)fminf(fmaxf(at, 0), (float)count);
}

SkArea sk_dab_area(const SkDab *dab, const SkSamples *samples)
{
    return (SkArea){sample_before(dab->centre.x - dab->radii.x, samples->width, 0),
                    sample_before(dab->centre.y - dab->radii.y, samples->height, 0),
                    sample_before(dab->centre.x + dab->radii.x, samples->width, 1),
                    sample_before(dab->centre.y + dab->radii.y, samples->height, 1)};
}

static float ease(float share)
{
    return share * share * (3 - 2 * share);
}

/* One sample under the dab. */
typedef struct Spot {
    int x, y;
    vec2s place;  /* In radii, from the map's corner. */
    float effect; /* From 0 to 1. */
    float dither;
} Spot;

/* From -1 to 1, with a bump about every unit. */
static float bumps(vec2s place, uint32_t seed)
{
    int x = (int)place.x;
    int y = (int)place.y;
    float across = ease(place.x - (float)x);
    float upper = glm_lerp(sk_noise_at(x, y, seed), sk_noise_at(x + 1, y, seed), across);
    float lower = glm_lerp(sk_noise_at(x, y + 1, seed), sk_noise_at(x + 1, y + 1, seed), across);
    return 2 * glm_lerp(upper, lower, ease(place.y - (float)y)) - 1;
}

static float roughness_at(vec2s place)
{
    return 0.6F * bumps(glms_vec2_scale(place, 2.5F), 1) +
           0.28F * bumps(glms_vec2_scale(place, 5.7F), 2) +
           0.12F * bumps(glms_vec2_scale(place, 13), 3);
}

/* A wide brush looks further, or it would do nothing on a fine map. The reach varies from dab
 * to dab, so that no ripple of just that length survives. */
static float mean_around(const SkDab *dab, const SkSamples *heights, const Spot *spot)
{
    float furthest = glm_min(dab->radii.x, 1) * (float)heights->width / 8;
    int reach = 1 + (int)(furthest * sk_noise_at(0, 0, dab->seed));
    int sum = 0;
    for (int down = -reach; down <= reach; down += reach) {
        int y = sk_int_clamp(spot->y + down, 0, heights->height - 1);
        for (int across = -reach; across <= reach; across += reach)
            sum += sk_height_at(heights, sk_int_clamp(spot->x + across, 0, heights->width - 1), y);
    }
    return (float)sum / 9;
}

static int moved(int from, float to, const Spot *spot, int most)
{
    float change = glm_clamp((to - (float)from) * spot->effect, (float)-most, (float)most);
    return sk_int_clamp(from + (int)floorf(change + spot->dither), 0, most);
}

static void touch_height(const SkDab *dab, const SkSamples *heights, const Spot *spot, uint8_t *out)
{
    uint16_t height = sk_height_at(heights, spot->x, spot->y);
    float goal = dab->value * UINT16_MAX;
    if (dab->kind == SK_DAB_LIFT)
        goal += (float)height;
    else if (dab->kind == SK_DAB_ROUGHEN)
        goal = (float)height + goal * roughness_at(spot->place);
    else if (dab->kind == SK_DAB_SMOOTH)
        goal = mean_around(dab, heights, spot);
    height = (uint16_t)moved(height, goal, spot, UINT16_MAX);
    memcpy(out, &height, sizeof height);
}

static void touch(const SkDab *dab, const SkSamples *samples, const Spot *spot, uint8_t *out)
{
    if (samples->format == SK_SAMPLES_HEIGHT) {
        touch_height(dab, samples, spot, out);
    } else if (samples->format == SK_SAMPLES_DENSITY) {
        *out = (uint8_t)moved(*out, dab->value * UINT8_MAX, spot, UINT8_MAX);
    } else {
        /* The first layer has what the other three leave. */
        for (int layer = 1; layer <= 3; layer++, out++)
            *out = (uint8_t)moved(*out, layer == (int)dab->value ? UINT8_MAX : 0, spot, UINT8_MAX);
    }
}

void sk_dab_apply(const SkDab *dab, const SkSamples *samples, SkArea area, uint8_t *rows,
                  size_t stride)
{
    vec2s spacing = {{1 / (dab->radii.x * (float)(samples->width - 1)),
                      1 / (dab->radii.y * (float)(samples->height - 1))}};
    vec2s centre = glms_vec2_div(dab->centre, dab->radii);
    float steepness = 1 / fmaxf(dab->softness, 1e-3F);
    for (int y = area.top; y < area.bottom; y++, rows += stride) {
        for (int x = area.left; x < area.right; x++) {
            Spot spot = {.x = x, .y = y, .place = {{(float)x * spacing.x, (float)y * spacing.y}}};
            float inside = 1 - glms_vec2_distance(spot.place, centre);
            if (!(inside > 0))
                continue;
            spot.effect = dab->strength * ease(glm_min(inside * steepness, 1));
            spot.dither = 0.99F * sk_noise_at(x, y, dab->seed);
            touch(dab, samples, &spot, rows + (size_t)(x - area.left) * samples->format);
        }
    }
}
