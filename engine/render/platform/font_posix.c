#include "render/platform/font.h"

#include "core/text.h"
#include "core/unicode.h"

#include <math.h>
#include <stdlib.h>

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb/stb_easy_font.h>
#pragma GCC diagnostic pop

/* The font is made of rectangles, on a line this many of its units high. */
#define LINE_HEIGHT 11.0F

typedef struct Corner {
    float x, y, z;
    uint8_t color[4];
} Corner;

/* The caller frees it. */
static char *to_ascii(const char *text)
{
    SkText ascii = {0};
    while (*text) {
        uint32_t code_point = sk_utf8_next(&text);
        sk_text_add_char(&ascii, (char)(code_point >= ' ' && code_point <= '~' ? code_point : '?'));
    }
    return sk_text_take(&ascii);
}

int sk_font_measure(const char *text, int height)
{
    char *ascii = to_ascii(text);
    int units = stb_easy_font_width(ascii);
    free(ascii);
    return (int)ceilf((float)units * (float)height / LINE_HEIGHT);
}

/* How much of the pixel that starts at `at` lies between two edges. */
static float overlap(int at, float low, float high)
{
    return fmaxf(fminf((float)at + 1.0F, high) - fmaxf((float)at, low), 0.0F);
}

static void fill_rectangle(const Corner corners[4], int width, int height, uint8_t *coverage)
{
    float scale = (float)height / LINE_HEIGHT;
    float left = corners[0].x * scale;
    float right = corners[2].x * scale;
    float top = (corners[0].y + 1.0F) * scale;
    float bottom = (corners[2].y + 1.0F) * scale;
    for (int y = (int)top; y < height && (float)y < bottom; y++) {
        for (int x = (int)left; x < width && (float)x < right; x++) {
            uint8_t *pixel = &coverage[y * width + x];
            float added = 255.0F * overlap(x, left, right) * overlap(y, top, bottom);
            *pixel = (uint8_t)fminf((float)*pixel + added, 255.0F);
        }
    }
}

void sk_font_draw(const char *text, int width, int height, uint8_t *coverage)
{
    enum {
        MAX_CORNERS = 4 * 32
    };
    char *ascii = to_ascii(text);
    int x = 0;
    for (const char *next = ascii; *next; next++) {
        char letter[] = {*next, '\0'};
        Corner corners[MAX_CORNERS];
        size_t count =
            (size_t)stb_easy_font_print((float)x, 0, letter, NULL, corners, sizeof corners);
        for (size_t i = 0; i < count; i++)
            fill_rectangle(&corners[4 * i], width, height, coverage);
        x += stb_easy_font_width(letter);
    }
    free(ascii);
}
