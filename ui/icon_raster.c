/* Flattens an icon's paths to segments, then shades each pixel by its distance from them. */
#include "ui/internal/support.h"
#include "ui/internal/surface.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    GRID = 16,
    CURVE_STEPS = 8,
    CIRCLE_STEPS = 24,
    MAX_ARGUMENTS = 6
};
static const float stroke_width = 1.2f, tint_strength = 0.3f, full_turn = 6.2831853f;

typedef struct Point {
    float x, y;
} Point;

typedef struct Segment {
    Point from, to;
} Segment;

typedef struct Outline {
    Segment *segments;
    size_t count, capacity;
    Point start, pen;
} Outline;

static void line_to(Outline *outline, Point to)
{
    outline->segments =
        ui_reserve(outline->segments, &outline->capacity, outline->count + 1, sizeof(Segment));
    outline->segments[outline->count++] = (Segment){outline->pen, to};
    outline->pen = to;
}

/* A Bézier curve from the pen through `count` more points, by de Casteljau's construction. */
static void curve_to(Outline *outline, const float *coordinates, size_t count)
{
    Point from = outline->pen;
    for (int step = 1; step <= CURVE_STEPS; step++) {
        float t = (float)step / CURVE_STEPS;
        Point points[4] = {from};
        memcpy(points + 1, coordinates, count * sizeof(Point));
        for (size_t left = count; left > 0; left--) {
            for (size_t i = 0; i < left; i++) {
                points[i].x += (points[i + 1].x - points[i].x) * t;
                points[i].y += (points[i + 1].y - points[i].y) * t;
            }
        }
        line_to(outline, points[0]);
    }
}

static void add_circle(Outline *outline, Point centre, float radius)
{
    outline->pen = (Point){centre.x + radius, centre.y};
    for (int step = 1; step <= CIRCLE_STEPS; step++) {
        float angle = full_turn * (float)(step % CIRCLE_STEPS) / CIRCLE_STEPS;
        line_to(outline, (Point){centre.x + radius * cosf(angle), centre.y + radius * sinf(angle)});
    }
}

static void run_command(Outline *outline, char command, const float *arguments)
{
    Point point = {arguments[0], arguments[1]};
    if (command == 'M')
        outline->start = outline->pen = point;
    else if (command == 'L')
        line_to(outline, point);
    else if (command == 'H')
        line_to(outline, (Point){arguments[0], outline->pen.y});
    else if (command == 'V')
        line_to(outline, (Point){outline->pen.x, arguments[0]});
    else if (command == 'Q' || command == 'C')
        curve_to(outline, arguments, command == 'Q' ? 2 : 3);
    else if (command == 'O')
        add_circle(outline, point, arguments[2]);
    else if (command == 'Z')
        line_to(outline, outline->start);
}

/* Digits with an optional point; strtof would follow the locale. */
static const char *read_number(const char *text, float *number)
{
    float divisor = 1.0f;
    bool is_fraction = false;
    for (*number = 0.0f; isdigit((unsigned char)*text) || *text == '.'; text++) {
        if (*text == '.') {
            is_fraction = true;
            continue;
        }
        *number = *number * 10.0f + (float)(*text - '0');
        divisor *= is_fraction ? 10.0f : 1.0f;
    }
    *number /= divisor;
    return text + strspn(text, " ");
}

static Outline flatten(const char *path)
{
    Outline outline = {0};
    while (path && *path) {
        char command = *path++;
        float arguments[MAX_ARGUMENTS] = {0};
        path += strspn(path, " ");
        for (int i = 0; i < MAX_ARGUMENTS && isdigit((unsigned char)*path); i++)
            path = read_number(path, &arguments[i]);
        run_command(&outline, command, arguments);
    }
    return outline;
}

static float distance_to(const Outline *outline, Point point)
{
    float nearest = GRID;
    for (size_t i = 0; i < outline->count; i++) {
        Point from = outline->segments[i].from, to = outline->segments[i].to;
        nearest =
            fminf(nearest, ui_distance_to_segment(point.x, point.y, from.x, from.y, to.x, to.y));
    }
    return nearest;
}

/* By the even-odd rule. */
static bool encloses(const Outline *outline, Point point)
{
    bool is_inside = false;
    for (size_t i = 0; i < outline->count; i++) {
        Point from = outline->segments[i].from, to = outline->segments[i].to;
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + (point.y - from.y) * (to.x - from.x) / (to.y - from.y))
            is_inside = !is_inside;
    }
    return is_inside;
}

static float fill_coverage(const Outline *outline, Point point, float scale)
{
    float distance = distance_to(outline, point) * scale;
    return ui_saturate(0.5f + (encloses(outline, point) ? distance : -distance));
}

void ui_icon_rasterize(const UiIcon *icon, int size, uint8_t *coverage)
{
    Outline stroke = flatten(icon->stroke), fill = flatten(icon->fill), tint = flatten(icon->tint);
    float scale = (float)size / GRID, half_width = fmaxf(stroke_width * scale, 1.1f) / 2.0f;
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            Point point = {((float)x + 0.5f) / scale, ((float)y + 0.5f) / scale};
            float ink = ui_saturate(half_width + 0.5f - distance_to(&stroke, point) * scale);
            ink = fmaxf(ink, fill_coverage(&fill, point, scale));
            ink += (1.0f - ink) * tint_strength * fill_coverage(&tint, point, scale);
            *coverage++ = (uint8_t)lroundf(ink * 255.0f);
        }
    }
    free(stroke.segments);
    free(fill.segments);
    free(tint.segments);
}
