#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct TinyFont {
    uint8_t data[512];
    size_t length;
} TinyFont;

/* A TrueType font whose letters are one em wide. Its A fills the em square above the
 * baseline, and its B is made of that A. */
TinyFont tiny_font(void);
