#include "render/overlay_draw.h"

#include "render/gl/texture.h"
#include "render/strokes.h"
#include "render/symbols.h"

#include <math.h>

#define SYMBOL_BUDGET ((size_t)8 << 20)
#define LARGEST_SYMBOL 512.0F
enum {
    VERTICES_FOR_A_CALL = 32768
};

typedef struct Symbol {
    SkTexture texture; /* First, for sk_texture_release. */
    int width, height;
} Symbol;

typedef struct Drawing {
    const SkStage *stage;
    const SkOverlay *overlay;
    SkCache *symbols;
    SkOverlayLayer layer;
    Symbol *symbol; /* What the waiting triangles show, or NULL. */
} Drawing;

SkCache sk_symbol_cache(void)
{
    return (SkCache){.release = sk_texture_release, .budget = SYMBOL_BUDGET};
}

static void flush(const Drawing *drawing)
{
    if (drawing->symbol) {
        SkTextureMap map = {.wrap_u = SK_WRAP_CLAMP, .wrap_v = SK_WRAP_CLAMP};
        sk_texture_bind(&drawing->symbol->texture, &drawing->stage->gpu->card, &map, 1);
    }
    SkDepthUse depth = drawing->layer == SK_OVERLAY_TESTED ? SK_DEPTH_TEST : SK_DEPTH_IGNORE;
    SkDrawState state = {.blend = SK_BLEND_ALPHA, .depth = depth, .is_encoded = true};
    sk_flat_draw(drawing->stage, (SkFlatStyle){.state = state, .is_textured = drawing->symbol});
}

static void use_symbol(Drawing *drawing, Symbol *symbol)
{
    if (symbol != drawing->symbol || drawing->stage->flat->vertices.count > VERTICES_FOR_A_CALL)
        flush(drawing);
    drawing->symbol = symbol;
}

/* `lift` is in pixels' worth of depth, and keeps a mark clear of the surface that it lies on. */
static vec4s place(const Drawing *drawing, vec3s point, float lift)
{
    const SkStage *stage = drawing->stage;
    if (drawing->layer == SK_OVERLAY_SCREEN)
        return (vec4s){
            {2 * point.x / (float)stage->width - 1, 1 - 2 * point.y / (float)stage->height, 0, 1}};
    float pixel = sk_view_pixel_size(&stage->view, (float)stage->height, point);
    vec4s clip = sk_lifted_to_clip(stage, point, lift * pixel);
    /* What is on top has no use for depth, and need not be cut by the far plane. */
    if (drawing->layer == SK_OVERLAY_ON_TOP && clip.w > 0)
        clip.z = fminf(clip.z, 0.999F * clip.w);
    return clip;
}

static void add_line(Drawing *drawing, const SkMark *mark)
{
    use_symbol(drawing, NULL);
    float lift = 2 + mark->size;
    sk_add_stroke(drawing->stage, (SkStrokeEnd){place(drawing, mark->points[0], lift), mark->color},
                  (SkStrokeEnd){place(drawing, mark->points[1], lift), mark->color}, mark->size);
}

static void add_triangle(Drawing *drawing, const SkMark *mark)
{
    use_symbol(drawing, NULL);
    SkFlat *flat = drawing->stage->flat;
    vec4s corners[3];
    for (int i = 0; i < 3; i++) {
        corners[i] = place(drawing, mark->points[i], 1);
        uint32_t index = (uint32_t)flat->vertices.count;
        SK_PUSH(&flat->indices, index);
        SK_PUSH(&flat->vertices, (SkFlatVertex){.position = corners[i], .color = mark->color});
    }
    /* A line around a see-through one would show where it meets its neighbour. */
    for (int i = 0; i < 3 && mark->color.w >= 1; i++)
        sk_add_stroke(drawing->stage, (SkStrokeEnd){corners[i], mark->color},
                      (SkStrokeEnd){corners[(i + 1) % 3], mark->color}, 1);
}

static Symbol *symbol_of(const Drawing *drawing, const SkMark *mark)
{
    const char *text =
        mark->kind == SK_MARK_TEXT ? drawing->overlay->texts.data + mark->symbol : NULL;
    int size = (int)lroundf(glm_clamp(mark->size, 1, LARGEST_SYMBOL));
    const int numbers[] = {size, text ? -1 : (int)mark->symbol};
    uint64_t key =
        sk_hash_bytes(sk_hash_bytes(0, numbers, sizeof numbers), text, text ? strlen(text) : 0);
    Symbol *symbol = sk_cache_find(drawing->symbols, key);
    if (!symbol) {
        SkImage *image = text ? sk_text_image_create(text, size)
                              : sk_icon_image_create((SkIcon)mark->symbol, size);
        symbol = sk_cache_add(drawing->symbols, key, sizeof *symbol, sk_image_byte_count(image));
        symbol->width = image->width;
        symbol->height = image->height;
        sk_texture_init(&symbol->texture, &drawing->stage->gpu->card, image, false);
        sk_image_destroy(image);
    }
    return symbol;
}

static void add_symbol(Drawing *drawing, const SkMark *mark)
{
    vec4s anchor = place(drawing, mark->points[0], 0.5F * mark->size);
    if (anchor.w <= 0 || fabsf(anchor.x) > 2 * anchor.w || fabsf(anchor.y) > 2 * anchor.w)
        return;
    Symbol *symbol = symbol_of(drawing, mark);
    use_symbol(drawing, symbol);
    anchor = glms_vec4_divs(anchor, anchor.w);
    vec2s size = {{(float)symbol->width, (float)symbol->height}};
    vec2s offset = mark->kind == SK_MARK_TEXT ? glms_vec2_subs(mark->offset, SK_TEXT_MARGIN)
                                              : glms_vec2_scale(size, -0.5F);
    vec2s half = {{0.5F * (float)drawing->stage->width, 0.5F * (float)drawing->stage->height}};
    /* On whole pixels, to stay sharp. */
    float left = roundf((1 + anchor.x) * half.x + offset.x);
    float top = roundf((1 - anchor.y) * half.y + offset.y);
    SkFlatVertex *corners = sk_flat_add_sheet(drawing->stage->flat, 2, 2);
    for (int i = 0; i < 4; i++) {
        vec2s uv = {{(float)(i & 1), (float)(i >> 1)}};
        vec4s position = {
            {(left + uv.x * size.x) / half.x - 1, 1 - (top + uv.y * size.y) / half.y, anchor.z, 1}};
        corners[i] = (SkFlatVertex){position, mark->color, uv};
    }
}

void sk_overlay_draw(const SkStage *stage, const SkOverlay *overlay, SkCache *symbols,
                     SkOverlayLayer first, SkOverlayLayer last)
{
    static void (*const adders[])(Drawing *, const SkMark *) = {
        [SK_MARK_LINE] = add_line,
        [SK_MARK_TRIANGLE] = add_triangle,
        [SK_MARK_ICON] = add_symbol,
        [SK_MARK_TEXT] = add_symbol,
    };
    sk_gpu_use_first_unit(stage->gpu);
    if (first == SK_OVERLAY_TESTED && overlay->grid.spacing > 0)
        sk_add_grid(stage, &overlay->grid);
    for (int layer = first; layer <= (int)last; layer++) {
        Drawing drawing = {stage, overlay, symbols, (SkOverlayLayer)layer, NULL};
        for (size_t i = 0; i < overlay->marks[layer].count; i++) {
            const SkMark *mark = &overlay->marks[layer].items[i];
            adders[mark->kind](&drawing, mark);
        }
        flush(&drawing);
    }
}
