/* Turns a sheet into triangles. Boxes and text share a texture, so only images cost draw calls. */
#include "render/gui/draw.h"

/* Pixels. Smaller text has its glyphs at thirds of a pixel, to be evenly spaced. */
#define LARGEST_FINE_TEXT 40.0F

enum {
    MOST_CORNER_POINTS = 12,
    VERTICES_FOR_A_CALL = 32768,
};

typedef struct Drawing {
    const SkStage *stage;
    SkGlyphAtlas *atlas;
    const SkImage *image; /* What is bound; NULL for the atlas. */
} Drawing;

static void flush(const Drawing *drawing)
{
    SkDrawState state = {.blend = SK_BLEND_ALPHA, .depth = SK_DEPTH_IGNORE, .is_encoded = true};
    sk_flat_draw(drawing->stage, (SkFlatStyle){.state = state, .is_textured = true});
}

static void use_image(Drawing *drawing, const SkImage *image)
{
    if (image != drawing->image || drawing->stage->flat->vertices.count > VERTICES_FOR_A_CALL)
        flush(drawing);
    if (image == drawing->image)
        return;
    drawing->image = image;
    SkTextureMap map = {.image = image, .wrap_u = SK_WRAP_CLAMP, .wrap_v = SK_WRAP_CLAMP};
    if (image)
        sk_gpu_bind_map(drawing->stage->gpu, &map, false);
    else
        sk_glyph_atlas_bind(drawing->atlas, &drawing->stage->gpu->card);
}

static vec4s to_clip_space(const SkStage *stage, vec2s pixel)
{
    return (vec4s){
        {2 * pixel.x / (float)stage->width - 1, 1 - 2 * pixel.y / (float)stage->height, 0, 1}};
}

/* Boxes. */

/* The outline of a box, moved in by `inset`. Each point that is clipped goes to the clip's edge. */
static void fill_ring(const Drawing *drawing, const SkGuiBox *box, float inset, float alpha,
                      int corner_points, SkFlatVertex *vertices)
{
    float half = fminf(sk_rect_width(box->area), sk_rect_height(box->area)) / 2;
    inset = fminf(inset, half);
    float radius = box->radius > 0 ? fmaxf(fminf(box->radius, half) - inset, 0) : 0;
    SkRect centres = sk_rect_inset(box->area, inset + radius, inset + radius);
    for (int i = 0; i <= 4 * corner_points; i++) {
        int corner = i / corner_points % 4; /* Clockwise from the bottom right one. */
        float turn = (float)corner + (float)(i % corner_points) / (float)(corner_points - 1);
        vec2s point = {
            {(corner % 3 ? centres.left : centres.right) + radius * cosf(turn * GLM_PI_2f),
             (corner < 2 ? centres.bottom : centres.top) + radius * sinf(turn * GLM_PI_2f)}};
        point.x = glm_clamp(point.x, box->clip.left, box->clip.right);
        point.y = glm_clamp(point.y, box->clip.top, box->clip.bottom);
        float down = (point.y - box->area.top) / sk_rect_height(box->area);
        vec4s color = glms_vec4_scale(box->color, 1 + box->sheen * (1 - 2 * down));
        color.w = box->color.w * alpha;
        vertices[i] =
            (SkFlatVertex){to_clip_space(drawing->stage, point), glms_vec4_clamp(color, 0, 1),
                           sk_glyph_atlas_white(drawing->atlas)};
    }
}

/* Rings within rings, between which the alpha changes. */
static void add_box(Drawing *drawing, const SkGuiBox *box)
{
    if (sk_rect_is_empty(box->area) || sk_rect_is_empty(box->clip))
        return;
    use_image(drawing, NULL);
    float fade = 0.5F + box->blur / 2;
    float inner = box->outline > 0 ? fmaxf(box->outline, 2 * fade) - fade : INFINITY;
    const float insets[] = {-fade, fade, inner, inner + 2 * fade};
    const float alphas[] = {0, 1, 1, 0};
    size_t rings = box->outline > 0 ? 4 : 3;
    int corner_points = (int)glm_clamp(2 + 1.5F * sqrtf(box->radius), 2, MOST_CORNER_POINTS);
    size_t points = 4 * (size_t)corner_points + 1;
    SkFlatVertex *vertices =
        sk_flat_add_sheet(drawing->stage->flat, (uint32_t)points, (uint32_t)rings);
    for (size_t i = 0; i < rings; i++)
        fill_ring(drawing, box, insets[i], alphas[i], corner_points, vertices + i * points);
}

/* Images and text. */

static void add_quad(const Drawing *drawing, const SkGuiImage *quad)
{
    SkRect area = quad->area;
    SkRect shown = sk_rect_overlap(area, quad->clip);
    if (sk_rect_is_empty(shown))
        return;
    vec2s centre = sk_rect_centre(area);
    SkFlatVertex *corners = sk_flat_add_sheet(drawing->stage->flat, 2, 2);
    for (int i = 0; i < 4; i++) {
        vec2s point = {{i & 1 ? shown.right : shown.left, i & 2 ? shown.bottom : shown.top}};
        vec2s uv = {{glm_lerp(quad->part.left, quad->part.right,
                              (point.x - area.left) / sk_rect_width(area)),
                     glm_lerp(quad->part.top, quad->part.bottom,
                              (point.y - area.top) / sk_rect_height(area))}};
        if (quad->angle != 0)
            point = glms_vec2_add(
                centre, glms_vec2_rotate(glms_vec2_sub(point, centre), glm_rad(quad->angle)));
        corners[i] = (SkFlatVertex){to_clip_space(drawing->stage, point), quad->color, uv};
    }
}

static void add_image(Drawing *drawing, SkGuiImage image)
{
    use_image(drawing, image.image);
    vec2s white = sk_glyph_atlas_white(drawing->atlas);
    if (!image.image)
        image.part = (SkRect){white.x, white.y, white.x, white.y};
    add_quad(drawing, &image);
}

static const SkGlyphPlace *place_glyph(const Drawing *drawing, SkGlyph glyph, float size,
                                       float shift)
{
    const SkGlyphPlace *place = sk_glyph_atlas_place(drawing->atlas, glyph, size, shift);
    if (place)
        return place;
    flush(drawing);
    sk_glyph_atlas_empty(drawing->atlas);
    return sk_glyph_atlas_place(drawing->atlas, glyph, size, shift);
}

static void add_line(Drawing *drawing, const SkGuiLine *line)
{
    float reach = 2 * line->size; /* Of any glyph from its origin. */
    SkRect seen = sk_rect_inset(line->clip, -reach, -reach);
    float baseline = roundf(line->origin.y);
    if (baseline < seen.top || baseline > seen.bottom)
        return;
    use_image(drawing, NULL);
    float steps = line->size > LARGEST_FINE_TEXT ? 1 : 3;
    SkGlyphWalk walk = {.face = line->face, .at = line->text};
    while (walk.at < line->text + line->length) {
        sk_glyph_walk_next(&walk);
        float at = roundf((line->origin.x + walk.glyph.x * line->size) * steps);
        float x = floorf(at / steps);
        if (x < seen.left || x > seen.right)
            continue;
        const SkGlyphPlace *place =
            place_glyph(drawing, walk.glyph, line->size, (at - x * steps) / steps);
        if (!place)
            continue;
        SkRect area = {x + place->area.left, baseline + place->area.top, x + place->area.right,
                       baseline + place->area.bottom};
        add_quad(drawing, &(SkGuiImage){area, line->clip, line->color, .part = place->part});
    }
}

void sk_gui_sheet_draw(const SkStage *stage, const SkGuiSheet *sheet, SkGlyphAtlas *atlas)
{
    if (!sheet || !sheet->count)
        return;
    Drawing drawing = {stage, atlas, NULL};
    sk_gpu_use_first_unit(stage->gpu);
    sk_glyph_atlas_bind(atlas, &stage->gpu->card);
    for (size_t i = 0; i < sheet->count; i++) {
        const SkGuiMark *mark = &sheet->items[i];
        if (mark->kind == SK_GUI_BOX) {
            add_box(&drawing, &mark->box);
        } else if (mark->kind == SK_GUI_LINE) {
            add_line(&drawing, &mark->line);
        } else {
            add_image(&drawing, mark->image);
        }
    }
    flush(&drawing);
}
