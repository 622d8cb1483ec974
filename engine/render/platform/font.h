/* Lines of text as pictures: in the system's font on Windows, and elsewhere, where no editor runs,
 * in a small built-in one that has only ASCII. Heights are in pixels. */
#pragma once

#include <stdint.h>

int sk_font_measure(const char *text, int height);
/* Fills a zeroed picture, top row first, with how much of each pixel the letters cover. */
void sk_font_draw(const char *text, int width, int height, uint8_t *coverage);
