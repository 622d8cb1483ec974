#include "render/cull/raster.h"

#include <math.h>

#define INSET 0.25F      /* Pixels. OpenGL may round a vertex to a sixteenth of one. */
#define LEAST_RISE 1e-3F /* Pixels. An edge that rises by less is level. */
#define GUARD_BAND 1.25F /* Cutting at this many half widths keeps the numbers small. */

enum {
    PLANES = 6
};

typedef struct Corner {
    vec4s clip;
    bool starts_outline; /* Nothing of this occluder is known to lie across the next edge. */
} Corner;

typedef struct Polygon {
    Corner corners[SK_MOST_POLYGON_SIDES];
    int count;
} Polygon;

/* Inside is where dot(normal, clip) + offset is not negative. */
typedef struct Plane {
    vec4s normal;
    float offset;
} Plane;

void sk_raster_release(SkRaster *raster)
{
    SK_RELEASE(&raster->mask.words);
    SK_RELEASE(&raster->points);
    SK_RELEASE(&raster->codes);
    SK_RELEASE(&raster->facings);
}

static float distance_to(const Plane *plane, vec4s clip)
{
    return plane->normal.x * clip.x + plane->normal.y * clip.y + plane->normal.z * clip.z +
           plane->normal.w * clip.w + plane->offset;
}

/* Always from the inside out, so that both triangles at an edge find the same point. */
static vec4s crossing(const Plane *plane, vec4s inside, vec4s outside)
{
    float from = distance_to(plane, inside);
    float share = from / (from - distance_to(plane, outside));
    return glms_vec4_muladds(glms_vec4_sub(outside, inside), share, inside);
}

static void cut(Polygon *polygon, const Plane *plane)
{
    Corner kept[2 * SK_MOST_POLYGON_SIDES];
    int count = 0;
    for (int i = 0; i < polygon->count; i++) {
        Corner from = polygon->corners[i];
        Corner to = polygon->corners[(i + 1) % polygon->count];
        bool starts_inside = distance_to(plane, from.clip) >= 0;
        bool ends_inside = distance_to(plane, to.clip) >= 0;
        if (starts_inside)
            kept[count++] = from;
        if (starts_inside && !ends_inside)
            kept[count++] = (Corner){crossing(plane, from.clip, to.clip), true};
        else if (!starts_inside && ends_inside)
            kept[count++] = (Corner){crossing(plane, to.clip, from.clip), from.starts_outline};
    }
    /* Rounding can make a sliver cross a plane more than twice. */
    polygon->count = count <= SK_MOST_POLYGON_SIDES ? count : 0;
    memcpy(polygon->corners, kept, (size_t)polygon->count * sizeof *kept);
}

/* The first pixel whose centre is at or past a place. */
static int pixel_from(float place, int size)
{
    float clamped = glm_clamp(place, 0, (float)size);
    int whole = (int)clamped;
    return whole + (clamped > (float)whole + 0.5F);
}

/* The edge runs anticlockwise round the polygon, whose lowest and highest y are `heights`. */
static void add_edge(SkMaskPolygon *polygon, vec2s *heights, vec2s from, vec2s to, float inset)
{
    if (fabsf(to.y - from.y) < LEAST_RISE) {
        if (inset > 0 && to.x > from.x)
            heights->x = glm_max(heights->x, from.y + inset);
        else if (inset > 0 && to.x < from.x)
            heights->y = glm_min(heights->y, from.y - inset);
        return;
    }
    bool is_right = to.y > from.y;
    vec2s low = is_right ? from : to;
    vec2s high = is_right ? to : from;
    float slope = (high.x - low.x) / (high.y - low.y);
    float shift = inset * (1 + fabsf(slope));
    if (is_right)
        polygon->rights[polygon->right_count++] = (SkMaskEdge){low.x - shift, low.y, slope};
    else
        polygon->lefts[polygon->left_count++] = (SkMaskEdge){low.x + shift, low.y, slope};
}

static void fill(SkRaster *raster, const SkCullScreen *screen, const Polygon *polygon, int facing)
{
    vec2s pixels[SK_MOST_POLYGON_SIDES];
    vec2s widths = {{FLT_MAX, -FLT_MAX}};
    vec2s heights = widths;
    for (int i = 0; i < polygon->count; i++) {
        vec4s clip = polygon->corners[i].clip;
        vec2s pixel = {{(clip.x / clip.w + 1) * 0.5F * (float)screen->width,
                        (clip.y / clip.w + 1) * 0.5F * (float)screen->height}};
        if (!isfinite(pixel.x + pixel.y))
            return;
        widths = (vec2s){{glm_min(widths.x, pixel.x), glm_max(widths.y, pixel.x)}};
        heights = (vec2s){{glm_min(heights.x, pixel.y), glm_max(heights.y, pixel.y)}};
        pixels[i] = pixel;
    }
    SkMaskPolygon shape;
    shape.left_count = shape.right_count = 0;
    for (int i = 0; i < polygon->count; i++) {
        int next = i + 1 < polygon->count ? i + 1 : 0;
        add_edge(&shape, &heights, pixels[facing > 0 ? i : next], pixels[facing > 0 ? next : i],
                 polygon->corners[i].starts_outline ? INSET : 0);
    }
    shape.rect =
        (SkCullRect){pixel_from(widths.x, screen->width), pixel_from(heights.x, screen->height),
                     pixel_from(widths.y, screen->width), pixel_from(heights.y, screen->height)};
    if (!sk_cull_rect_is_empty(shape.rect))
        raster->kernels->fill(&raster->mask, &shape);
}

/* Through the world, as the card goes, so that both round alike far from the origin. */
static void place_points(SkRaster *raster, const SkCullScreen *screen, const SkDraw *draw,
                         const SkHull *hull, const Plane planes[PLANES])
{
    vec4s *points = SK_RESERVE(&raster->points, hull->points.count);
    uint8_t *codes = SK_RESERVE(&raster->codes, hull->points.count);
    for (size_t i = 0; i < hull->points.count; i++) {
        vec4s world = glms_mat4_mulv(draw->world, glms_vec4(hull->points.items[i], 1));
        points[i] = glms_mat4_mulv(screen->to_clip, world);
        codes[i] = 0;
        for (int plane = 0; plane < PLANES; plane++)
            codes[i] |= (uint8_t)(!(distance_to(&planes[plane], points[i]) >= 0) << plane);
    }
}

/* It holds for corners behind the eye too. */
static int winding_of(vec4s a, vec4s b, vec4s c)
{
    vec3s first = {{a.x, a.y, a.w}};
    vec3s second = {{b.x - a.x, b.y - a.y, b.w - a.w}};
    vec3s third = {{c.x - a.x, c.y - a.y, c.w - a.w}};
    float volume = glms_vec3_dot(first, glms_vec3_cross(second, third));
    return (volume > 0) - (volume < 0);
}

static void find_facings(SkRaster *raster, const SkDraw *draw, const SkHull *hull)
{
    bool shows_backs = draw->material && draw->material->is_double_sided;
    int front = glms_mat3_det(glms_mat4_pick3(draw->world)) < 0 ? -1 : 1;
    const vec4s *points = raster->points.items;
    int *facings = SK_RESERVE(&raster->facings, hull->triangles.count);
    for (size_t i = 0; i < hull->triangles.count; i++) {
        const uint32_t *corners = hull->triangles.items[i].corners;
        int winding = winding_of(points[corners[0]], points[corners[1]], points[corners[2]]);
        facings[i] = shows_backs || winding == front ? winding : 0;
    }
}

void sk_raster_draw(SkRaster *raster, const SkCullScreen *screen, const SkDraw *draw,
                    const SkHull *hull, float reach)
{
    /* A hair beyond the card's near plane, which cuts holes in what it meets. */
    float nearest = screen->view.near_plane + 0.01F * fabsf(screen->view.near_plane);
    const Plane planes[PLANES] = {
        {{{0, 0, 1, 0}}, -nearest},    {{{0, 0, -1, 0}}, reach},     {{{1, 0, 0, GUARD_BAND}}, 0},
        {{{-1, 0, 0, GUARD_BAND}}, 0}, {{{0, 1, 0, GUARD_BAND}}, 0}, {{{0, -1, 0, GUARD_BAND}}, 0},
    };
    place_points(raster, screen, draw, hull, planes);
    find_facings(raster, draw, hull);
    const int *facings = raster->facings.items;
    for (size_t i = 0; i < hull->triangles.count; i++) {
        if (!facings[i])
            continue;
        const SkHullTriangle *triangle = &hull->triangles.items[i];
        Polygon polygon;
        polygon.count = 3;
        unsigned some_outside = 0;
        unsigned all_outside = ~0U;
        for (int corner = 0; corner < 3; corner++) {
            uint32_t across = triangle->neighbours[corner];
            polygon.corners[corner] =
                (Corner){raster->points.items[triangle->corners[corner]],
                         across == SK_NO_NEIGHBOUR || facings[across] != facings[i]};
            some_outside |= raster->codes.items[triangle->corners[corner]];
            all_outside &= raster->codes.items[triangle->corners[corner]];
        }
        if (all_outside)
            continue;
        for (int plane = 0; plane < PLANES; plane++) {
            if (some_outside >> plane & 1)
                cut(&polygon, &planes[plane]);
        }
        if (polygon.count >= 3)
            fill(raster, screen, &polygon, facings[i]);
    }
}
