#include "terrain/ground.h"

vec3s sk_ground_point(const SkGround *ground, int x, int y)
{
    const SkSamples *heights = &ground->heights;
    vec3s share = {{(float)x / (float)(heights->width - 1) - 0.5F,
                    0.5F - (float)y / (float)(heights->height - 1),
                    (float)sk_height_at(heights, x, y) / UINT16_MAX}};
    return glms_vec3_mul(share, ground->size);
}

vec3s sk_ground_normal(const SkGround *ground, int x, int y)
{
    int right = x + (x + 1 < ground->heights.width);
    int below = y + (y + 1 < ground->heights.height);
    vec3s east =
        glms_vec3_sub(sk_ground_point(ground, right, y), sk_ground_point(ground, x - (x > 0), y));
    vec3s north =
        glms_vec3_sub(sk_ground_point(ground, x, y - (y > 0)), sk_ground_point(ground, x, below));
    return glms_vec3_normalize((vec3s){{-east.z / east.x, -north.z / north.y, 1}});
}

vec2s sk_ground_place(const SkGround *ground, vec3s point)
{
    return (vec2s){{point.x / ground->size.x + 0.5F, 0.5F - point.y / ground->size.y}};
}

/* The cell that a share of the way lies in, and how far into it. */
static int cell_of(float share, int samples, float *into)
{
    float at = fminf(fmaxf(share, 0), 1) * (float)(samples - 1);
    int cell = sk_int_clamp((int)at, 0, samples - 2);
    *into = at - (float)cell;
    return cell;
}

vec3s sk_ground_surface(const SkGround *ground, vec2s place, vec3s *normal)
{
    float across;
    float down;
    int x = cell_of(place.x, ground->heights.width, &across);
    int y = cell_of(place.y, ground->heights.height, &down);
    vec3s first = sk_ground_point(ground, x, y);
    vec3s middle = sk_ground_point(ground, x + (across > down), y + (across <= down));
    vec3s last = sk_ground_point(ground, x + 1, y + 1);
    if (normal)
        *normal = sk_ground_normal(ground, x + (across > 0.5F), y + (down > 0.5F));
    vec3s point = glms_vec3_muladds(glms_vec3_sub(middle, first), fmaxf(across, down), first);
    return glms_vec3_muladds(glms_vec3_sub(last, middle), fminf(across, down), point);
}

static bool cast_at_triangle(SkRay ray, vec3s a, vec3s b, vec3s c, float *distance, vec3s *normal)
{
    float found;
    if (!sk_ray_hits_triangle(ray, a, b, c, &found) || found >= *distance)
        return false;
    *distance = found;
    *normal = glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
    return true;
}

bool sk_ground_cast_ray(const SkGround *ground, SkArea area, SkRay ray, float *distance,
                        vec3s *normal)
{
    bool has_hit = false;
    for (int y = area.top; y + 1 < area.bottom; y++) {
        for (int x = area.left; x + 1 < area.right; x++) {
            vec3s first = sk_ground_point(ground, x, y);
            vec3s last = sk_ground_point(ground, x + 1, y + 1);
            has_hit |= cast_at_triangle(ray, first, sk_ground_point(ground, x, y + 1), last,
                                        distance, normal);
            has_hit |= cast_at_triangle(ray, first, last, sk_ground_point(ground, x + 1, y),
                                        distance, normal);
        }
    }
    return has_hit;
}
