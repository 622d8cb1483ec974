#include "ui/types.h"

#include "ui/internal/support.h"

#include <math.h>

bool ui_rect_contains(UiRect rect, int x, int y)
{
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

bool ui_rect_is_empty(UiRect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

UiRect ui_rect_intersect(UiRect a, UiRect b)
{
    int left = ui_max(a.x, b.x), right = ui_min(a.x + a.width, b.x + b.width);
    int top = ui_max(a.y, b.y), bottom = ui_min(a.y + a.height, b.y + b.height);
    return (UiRect){left, top, ui_max(0, right - left), ui_max(0, bottom - top)};
}

UiRect ui_rect_union(UiRect a, UiRect b)
{
    if (ui_rect_is_empty(a))
        return b;
    if (ui_rect_is_empty(b))
        return a;
    int left = ui_min(a.x, b.x), right = ui_max(a.x + a.width, b.x + b.width);
    int top = ui_min(a.y, b.y), bottom = ui_max(a.y + a.height, b.y + b.height);
    return (UiRect){left, top, right - left, bottom - top};
}

UiRect ui_rect_inset(UiRect rect, int x, int y)
{
    return (UiRect){rect.x + x, rect.y + y, ui_max(0, rect.width - 2 * x),
                    ui_max(0, rect.height - 2 * y)};
}

UiRect ui_rect_cut_left(UiRect *rect, int width)
{
    UiRect strip = {rect->x, rect->y, ui_clamp(width, 0, rect->width), rect->height};
    rect->x += strip.width;
    rect->width -= strip.width;
    return strip;
}

UiRect ui_rect_cut_right(UiRect *rect, int width)
{
    width = ui_clamp(width, 0, rect->width);
    rect->width -= width;
    return (UiRect){rect->x + rect->width, rect->y, width, rect->height};
}

UiRect ui_rect_cut_top(UiRect *rect, int height)
{
    UiRect strip = {rect->x, rect->y, rect->width, ui_clamp(height, 0, rect->height)};
    rect->y += strip.height;
    rect->height -= strip.height;
    return strip;
}

UiRect ui_rect_cut_bottom(UiRect *rect, int height)
{
    height = ui_clamp(height, 0, rect->height);
    rect->height -= height;
    return (UiRect){rect->x, rect->y + rect->height, rect->width, height};
}

static UiColor to_byte(float value)
{
    return (UiColor)lroundf(ui_saturate(value) * 255.0f);
}

UiColor ui_color_from_floats(float red, float green, float blue)
{
    return 0xFF000000u | to_byte(red) << 16 | to_byte(green) << 8 | to_byte(blue);
}

UiColor ui_color_with_alpha(UiColor color, float alpha)
{
    return (color & 0xFFFFFFu) | to_byte(alpha) << 24;
}

UiColor ui_color_mix(UiColor from, UiColor to, float amount)
{
    UiColor mixed = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        float a = (float)(from >> shift & 0xFF), b = (float)(to >> shift & 0xFF);
        mixed |= to_byte((a + (b - a) * amount) / 255.0f) << shift;
    }
    return mixed;
}
