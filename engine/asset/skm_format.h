/* What the .skm reader and writer share. docs/assets.md lays the format out. */
#pragma once

/* Numbers are little-endian, as is every machine that Skene runs on, so arrays are copied whole. */
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, ".skm arrays need swapping here");

/* As in PNG, the high bit and the line ends show a transfer that treated the file as text. */
#define SK_SKM_MAGIC "\x89SKM\r\n\x1A\n"
#define SK_SKM_MAGIC_SIZE 8
#define SK_SKM_TAG_SIZE 4

enum {
    SK_SKM_DOUBLE_SIDED = 1,
    SK_SKM_UNLIT = 2
};
enum {
    SK_SKM_RAW_PIXELS,
    SK_SKM_DEFLATED_PIXELS
};
