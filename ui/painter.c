/* Shapes and images, blended straight into a surface's pixels. */
#include "ui/internal/control.h"
#include "ui/internal/surface.h"

#include <math.h>
#include <string.h>

bool ui_surface_resize(UiSurface *surface, int width, int height)
{
    if (surface->pixels && surface->width == width && surface->height == height)
        return true;
    ui_surface_release(surface);
    if (width <= 0 || height <= 0)
        return false;
    BITMAPINFO format = {.bmiHeader = {.biSize = sizeof format.bmiHeader,
                                       .biWidth = width,
                                       .biHeight = -height,
                                       .biPlanes = 1,
                                       .biBitCount = 32}};
    void *pixels = NULL;
    HBITMAP bitmap = CreateDIBSection(NULL, &format, DIB_RGB_COLORS, &pixels, NULL, 0);
    if (!bitmap)
        return false;
    *surface = (UiSurface){CreateCompatibleDC(NULL), bitmap, pixels, width, height};
    SelectObject(surface->dc, bitmap);
    SetBkMode(surface->dc, TRANSPARENT);
    return true;
}

void ui_surface_release(UiSurface *surface)
{
    if (surface->dc) {
        DeleteDC(surface->dc);
        DeleteObject(surface->bitmap);
    }
    *surface = (UiSurface){0};
}

UiRect ui_paint_clip(const UiPainter *painter)
{
    UiRect clip = painter->clip;
    clip.x -= painter->origin.x;
    clip.y -= painter->origin.y;
    return clip;
}

void ui_paint_restore_clip(UiPainter *painter, UiRect clip)
{
    clip.x += painter->origin.x;
    clip.y += painter->origin.y;
    painter->clip =
        ui_rect_intersect(clip, (UiRect){0, 0, painter->surface->width, painter->surface->height});
}

UiRect ui_paint_narrow_clip(UiPainter *painter, UiRect area)
{
    UiRect before = ui_paint_clip(painter);
    ui_paint_restore_clip(painter, ui_rect_intersect(before, area));
    return before;
}

/* `x` and `y` are the control's, and inside the clip. */
static uint32_t *pixel_at(const UiPainter *painter, int x, int y)
{
    return painter->surface->pixels + (ptrdiff_t)(y + painter->origin.y) * painter->surface->width +
           x + painter->origin.x;
}

/* `alpha` runs from 0 to 255. Red and blue are blended in one multiplication. */
static void blend(uint32_t *pixel, UiColor color, uint32_t alpha)
{
    uint32_t over = alpha + (alpha >> 7), under = 256 - over;
    uint32_t red_blue = ((color & 0xFF00FF) * over + (*pixel & 0xFF00FF) * under) >> 8;
    uint32_t green = ((color & 0xFF00) * over + (*pixel & 0xFF00) * under) >> 8;
    *pixel = (red_blue & 0xFF00FF) | (green & 0xFF00);
}

static void blend_coverage(uint32_t *pixel, UiColor color, float coverage)
{
    blend(pixel, color, (uint32_t)(ui_saturate(coverage) * (float)(color >> 24)));
}

void ui_paint_rect(UiPainter *painter, UiRect area, UiColor color)
{
    area = ui_rect_intersect(area, ui_paint_clip(painter));
    uint32_t alpha = color >> 24;
    for (int y = area.y; area.width > 0 && y < area.y + area.height; y++) {
        uint32_t *row = pixel_at(painter, area.x, y);
        if (alpha == 0xFF) {
            for (int x = 0; x < area.width; x++)
                row[x] = color;
        } else {
            for (int x = 0; x < area.width; x++)
                blend(&row[x], color, alpha);
        }
    }
}

/* The four corners of a rounded rectangle: the part of each disc within `thickness` of its rim. */
static void paint_corners(UiPainter *painter, UiRect area, int radius, int thickness, UiColor color)
{
    UiRect clip = ui_paint_clip(painter);
    for (int row = 0; row < radius; row++) {
        for (int column = 0; column < radius; column++) {
            float across = (float)(radius - column) - 0.5f, down = (float)(radius - row) - 0.5f;
            float depth = (float)radius + 0.5f - sqrtf(across * across + down * down);
            float hole = thickness > radius ? 0.0f : ui_saturate(depth - (float)thickness);
            for (int corner = 0; corner < 4; corner++) {
                int x = corner & 1 ? area.x + area.width - 1 - column : area.x + column;
                int y = corner & 2 ? area.y + area.height - 1 - row : area.y + row;
                if (ui_rect_contains(clip, x, y))
                    blend_coverage(pixel_at(painter, x, y), color, ui_saturate(depth) - hole);
            }
        }
    }
}

static int fit_radius(UiRect area, int radius)
{
    return ui_clamp(radius, 0, ui_min(area.width, area.height) / 2);
}

void ui_paint_rounded(UiPainter *painter, UiRect area, int radius, UiColor color)
{
    if (ui_rect_is_empty(ui_rect_intersect(area, ui_paint_clip(painter))))
        return;
    radius = fit_radius(area, radius);
    paint_corners(painter, area, radius, radius + 1, color);
    ui_paint_rect(painter, ui_rect_inset(ui_rect_cut_top(&area, radius), radius, 0), color);
    ui_paint_rect(painter, ui_rect_inset(ui_rect_cut_bottom(&area, radius), radius, 0), color);
    ui_paint_rect(painter, area, color);
}

void ui_paint_outline(UiPainter *painter, UiRect area, int radius, int thickness, UiColor color)
{
    if (ui_rect_is_empty(ui_rect_intersect(area, ui_paint_clip(painter))))
        return;
    radius = fit_radius(area, radius);
    paint_corners(painter, area, radius, thickness, color);
    UiRect across = ui_rect_inset(area, radius, 0);
    UiRect down = ui_rect_inset(area, 0, ui_max(radius, thickness));
    ui_paint_rect(painter, ui_rect_cut_top(&across, thickness), color);
    ui_paint_rect(painter, ui_rect_cut_bottom(&across, thickness), color);
    ui_paint_rect(painter, ui_rect_cut_left(&down, thickness), color);
    ui_paint_rect(painter, ui_rect_cut_right(&down, thickness), color);
}

float ui_distance_to_segment(float x, float y, float x0, float y0, float x1, float y1)
{
    float dx = x1 - x0, dy = y1 - y0, length_squared = dx * dx + dy * dy;
    float along =
        length_squared > 0.0f ? ui_saturate(((x - x0) * dx + (y - y0) * dy) / length_squared) : 0;
    float off_x = x - x0 - along * dx, off_y = y - y0 - along * dy;
    return sqrtf(off_x * off_x + off_y * off_y);
}

void ui_paint_line(UiPainter *painter, float x0, float y0, float x1, float y1, float thickness,
                   UiColor color)
{
    UiRect clip = ui_paint_clip(painter);
    float reach = thickness / 2.0f + 0.5f;
    float left = fmaxf(fminf(x0, x1) - reach, (float)clip.x);
    float right = fminf(fmaxf(x0, x1) + reach, (float)(clip.x + clip.width));
    float top = fmaxf(fminf(y0, y1) - reach, (float)clip.y);
    float bottom = fminf(fmaxf(y0, y1) + reach, (float)(clip.y + clip.height));
    if (!(left < right && top < bottom))
        return;
    for (int y = (int)floorf(top); (float)y < bottom; y++) {
        for (int x = (int)floorf(left); (float)x < right; x++) {
            float distance =
                ui_distance_to_segment((float)x + 0.5f, (float)y + 0.5f, x0, y0, x1, y1);
            if (distance < reach)
                blend_coverage(pixel_at(painter, x, y), color, reach - distance);
        }
    }
}

void ui_paint_disc(UiPainter *painter, float x, float y, float radius, UiColor color)
{
    ui_paint_line(painter, x, y, x, y, 2.0f * radius, color);
}

void ui_paint_mask(UiPainter *painter, UiRect area, const uint8_t *coverage, UiColor color)
{
    UiRect part = ui_rect_intersect(area, ui_paint_clip(painter));
    for (int y = part.y; y < part.y + part.height; y++) {
        for (int x = part.x; x < part.x + part.width; x++) {
            uint32_t amount = coverage[(y - area.y) * area.width + x - area.x];
            blend(pixel_at(painter, x, y), color, amount * (color >> 24) / 255);
        }
    }
}

void ui_paint_pixels(UiPainter *painter, UiRect area, const uint32_t *top_row, int stride)
{
    UiRect part = ui_rect_intersect(area, ui_paint_clip(painter));
    for (int y = part.y; part.width > 0 && y < part.y + part.height; y++)
        memcpy(pixel_at(painter, part.x, y),
               top_row + (ptrdiff_t)(y - area.y) * stride + part.x - area.x,
               (size_t)part.width * sizeof *top_row);
}

/* The mean of a block of RGBA pixels, with each colour weighted by its alpha. */
static UiColor average(const uint8_t *rgba, int stride, UiRect block)
{
    uint64_t sums[4] = {0};
    for (int y = block.y; y < block.y + block.height; y++) {
        for (int x = block.x; x < block.x + block.width; x++) {
            const uint8_t *pixel = rgba + 4 * ((ptrdiff_t)y * stride + x);
            for (int channel = 0; channel < 3; channel++)
                sums[channel] += (uint64_t)pixel[channel] * pixel[3];
            sums[3] += pixel[3];
        }
    }
    if (sums[3] == 0)
        return 0;
    uint64_t alpha = sums[3] / ((uint64_t)block.width * (uint64_t)block.height);
    return (UiColor)(alpha << 24 | sums[0] / sums[3] << 16 | sums[1] / sums[3] << 8 |
                     sums[2] / sums[3]);
}

void ui_paint_image(UiPainter *painter, UiRect area, const uint8_t *rgba, UiSize size)
{
    UiRect part = ui_rect_intersect(area, ui_paint_clip(painter));
    if (!rgba || size.width <= 0 || size.height <= 0)
        return;
    for (int y = part.y - area.y; y < part.y + part.height - area.y; y++) {
        for (int x = part.x - area.x; x < part.x + part.width - area.x; x++) {
            UiRect block = {x * size.width / area.width, y * size.height / area.height, 0, 0};
            block.width = ui_max(1, (x + 1) * size.width / area.width - block.x);
            block.height = ui_max(1, (y + 1) * size.height / area.height - block.y);
            UiColor color = average(rgba, size.width, block);
            blend(pixel_at(painter, area.x + x, area.y + y), color, color >> 24);
        }
    }
}
