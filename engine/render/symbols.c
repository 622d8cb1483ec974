#include "render/symbols.h"

#include "render/platform/font.h"

#include <math.h>

enum {
    MAX_STROKES = 9,
    MAX_TEXT_WIDTH = 4096
};

/* In a square from -1 to 1, with y up: the points within `width` of being `radius` from a segment.
 * So a stroke is a line, a disc or a ring. */
typedef struct Stroke {
    float x0, y0, x1, y1;
    float width;
    float radius;
} Stroke;

static const Stroke icons[SK_ICON_COUNT][MAX_STROKES] = {
    [SK_ICON_DOT] = {{0, 0, 0, 0, 0.7F, 0}},
    [SK_ICON_RING] = {{0, 0, 0, 0, 0.12F, 0.66F}},
    [SK_ICON_SUN] = {{0, 0, 0, 0, 0.33F, 0},
                     {0.56F, 0, 0.8F, 0, 0.07F, 0},
                     {-0.56F, 0, -0.8F, 0, 0.07F, 0},
                     {0, 0.56F, 0, 0.8F, 0.07F, 0},
                     {0, -0.56F, 0, -0.8F, 0.07F, 0},
                     {0.4F, 0.4F, 0.57F, 0.57F, 0.07F, 0},
                     {-0.4F, 0.4F, -0.57F, 0.57F, 0.07F, 0},
                     {0.4F, -0.4F, 0.57F, -0.57F, 0.07F, 0},
                     {-0.4F, -0.4F, -0.57F, -0.57F, 0.07F, 0}},
    [SK_ICON_POINT_LIGHT] = {{0, 0.33F, 0, 0.33F, 0.52F, 0},
                             {0, 0.1F, 0, -0.12F, 0.28F, 0},
                             {-0.17F, -0.55F, 0.17F, -0.55F, 0.07F, 0},
                             {-0.08F, -0.78F, 0.08F, -0.78F, 0.07F, 0}},
    [SK_ICON_SPOT_LIGHT] = {{0, 0.66F, 0, 0.4F, 0.2F, 0},
                            {-0.1F, 0.35F, -0.36F, 0.08F, 0.16F, 0},
                            {0.1F, 0.35F, 0.36F, 0.08F, 0.16F, 0},
                            {-0.36F, 0.08F, 0.36F, 0.08F, 0.16F, 0},
                            {0, -0.35F, 0, -0.8F, 0.07F, 0},
                            {-0.36F, -0.33F, -0.62F, -0.72F, 0.07F, 0},
                            {0.36F, -0.33F, 0.62F, -0.72F, 0.07F, 0}},
    [SK_ICON_EMITTER] = {{0, -0.72F, 0, 0.05F, 0.08F, 0},
                         {0, -0.72F, -0.36F, -0.14F, 0.08F, 0},
                         {0, -0.72F, 0.36F, -0.14F, 0.08F, 0},
                         {0, 0.58F, 0, 0.58F, 0.23F, 0},
                         {-0.62F, 0.3F, -0.62F, 0.3F, 0.17F, 0},
                         {0.62F, 0.3F, 0.62F, 0.3F, 0.17F, 0}},
    [SK_ICON_CAMERA] = {{-0.64F, -0.12F, 0.14F, -0.12F, 0.18F, 0},
                        {-0.64F, -0.42F, 0.14F, -0.42F, 0.18F, 0},
                        {-0.64F, -0.12F, -0.64F, -0.42F, 0.18F, 0},
                        {0.35F, -0.27F, 0.72F, -0.05F, 0.11F, 0},
                        {0.35F, -0.27F, 0.72F, -0.49F, 0.11F, 0},
                        {0.72F, -0.05F, 0.72F, -0.49F, 0.11F, 0},
                        {-0.54F, 0.36F, -0.54F, 0.36F, 0.24F, 0},
                        {0.04F, 0.4F, 0.04F, 0.4F, 0.28F, 0}},
    [SK_ICON_ACTOR] = {{0, 0.6F, 0, 0.6F, 0.24F, 0},
                       {0, 0.12F, 0, -0.2F, 0.17F, 0},
                       {-0.52F, 0.17F, 0.52F, 0.17F, 0.09F, 0},
                       {-0.05F, -0.25F, -0.3F, -0.77F, 0.1F, 0},
                       {0.05F, -0.25F, 0.3F, -0.77F, 0.1F, 0}},
    [SK_ICON_ROOM] = {{-0.65F, 0.65F, 0.65F, 0.65F, 0.1F, 0},
                      {-0.65F, 0.65F, -0.65F, -0.65F, 0.1F, 0},
                      {0.65F, 0.65F, 0.65F, -0.65F, 0.1F, 0},
                      {-0.65F, -0.65F, -0.3F, -0.65F, 0.1F, 0},
                      {0.3F, -0.65F, 0.65F, -0.65F, 0.1F, 0}},
    [SK_ICON_PORTAL] = {{-0.42F, 0.72F, 0.42F, 0.72F, 0.09F, 0},
                        {-0.42F, 0.72F, -0.42F, -0.72F, 0.09F, 0},
                        {0.42F, 0.72F, 0.42F, -0.72F, 0.09F, 0},
                        {-0.7F, -0.72F, 0.7F, -0.72F, 0.09F, 0},
                        {0.13F, -0.05F, 0.13F, -0.05F, 0.1F, 0}},
    [SK_ICON_SOUND] = {{-0.42F, -0.55F, -0.42F, -0.55F, 0.26F, 0},
                       {0.4F, -0.4F, 0.4F, -0.4F, 0.26F, 0},
                       {-0.23F, -0.55F, -0.23F, 0.58F, 0.07F, 0},
                       {0.59F, -0.4F, 0.59F, 0.73F, 0.07F, 0},
                       {-0.18F, 0.53F, 0.54F, 0.68F, 0.12F, 0}},
};

/* Negative inside. */
static float distance_to_icon(SkIcon icon, vec2s point)
{
    float nearest = INFINITY;
    for (int i = 0; i < MAX_STROKES && icons[icon][i].width > 0; i++) {
        const Stroke *stroke = &icons[icon][i];
        vec2s from = glms_vec2_sub(point, (vec2s){{stroke->x0, stroke->y0}});
        vec2s along = {{stroke->x1 - stroke->x0, stroke->y1 - stroke->y0}};
        float part =
            glm_clamp_zo(glms_vec2_dot(from, along) / fmaxf(glms_vec2_norm2(along), 1e-9F));
        float distance = glms_vec2_distance(from, glms_vec2_scale(along, part));
        nearest = fminf(nearest, fabsf(distance - stroke->radius) - stroke->width);
    }
    return nearest;
}

/* White over a black rim that lets a little through. Both run from 0 to 1. */
static void paint(uint8_t *pixel, float glyph, float rim)
{
    float alpha = glyph + (1.0F - glyph) * 0.75F * rim;
    memset(pixel, alpha > 0 ? (int)lroundf(255 * glyph / alpha) : 0, 3);
    pixel[3] = (uint8_t)lroundf(255 * alpha);
}

SkImage *sk_icon_image_create(SkIcon icon, int size)
{
    SkImage *image = sk_image_create(size, size);
    float half = 0.5F * (float)size;
    float rim = fmaxf(1.0F, 0.09F * half);
    uint8_t *pixel = image->pixels;
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++, pixel += 4) {
            vec2s point = {{((float)x + 0.5F) / half - 1.0F, 1.0F - ((float)y + 0.5F) / half}};
            float inside = 0.5F - distance_to_icon(icon, point) * half;
            paint(pixel, glm_clamp_zo(inside), glm_clamp_zo(inside + rim));
        }
    }
    return image;
}

static float coverage_at(const uint8_t *coverage, int width, int height, int x, int y)
{
    return x < 0 || y < 0 || x >= width || y >= height ? 0 : (float)coverage[y * width + x] / 255;
}

SkImage *sk_text_image_create(const char *text, int height)
{
    int width = (int)glm_clamp((float)sk_font_measure(text, height), 1, MAX_TEXT_WIDTH);
    uint8_t *coverage = sk_alloc((size_t)width, (size_t)height);
    sk_font_draw(text, width, height, coverage);
    SkImage *image = sk_image_create(width + 2 * SK_TEXT_MARGIN, height + 2 * SK_TEXT_MARGIN);
    uint8_t *pixel = image->pixels;
    for (int y = -SK_TEXT_MARGIN; y < height + SK_TEXT_MARGIN; y++) {
        for (int x = -SK_TEXT_MARGIN; x < width + SK_TEXT_MARGIN; x++, pixel += 4) {
            float rim = 0;
            for (int i = 0; i < 9; i++)
                rim =
                    fmaxf(rim, coverage_at(coverage, width, height, x + i % 3 - 1, y + i / 3 - 1));
            paint(pixel, coverage_at(coverage, width, height, x, y), rim);
        }
    }
    free(coverage);
    return image;
}
