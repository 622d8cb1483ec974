#include "tests/support/tiny_font.h"

#include "core/memory.h"

typedef struct Table {
    const char *name;
    const int16_t *words;
    size_t count;
} Table;

#define TABLE(name)                 \
    {                               \
#name, name, SK_COUNT(name) \
    }

/* One map, for Windows and Unicode, in format 6: two letters from A on. */
static const int16_t cmap[] = {0, 1, 3, 1, 0, 12, 6, 14, 0, 'A', 2, 1, 2};
static const int16_t glyf[] = {
    1,      0, 0,    1000, 1000, 3,    0, 0x0101,
    0x0101,                                      /* A: its box, and four points on the curve, */
    0,      0, 1000, 0,    0,    1000, 0, -1000, /* with their steps along x and along y. */
    -1,     0, 0,    1000, 1000, 2,    1, 0,     /* B: its box, and one part. */
};
static const int16_t head[27] = {[0] = 1, [9] = 1000};
static const int16_t hhea[18] = {[0] = 1, [2] = 1000, [17] = 1};
static const int16_t hmtx[] = {1000, 0, 0, 0};
/* One pair: B after A is a tenth of an em nearer. */
static const int16_t kern[] = {0, 1, 0, 20, 1, 1, 6, 0, 0, 1, 2, -100};
static const int16_t loca[] = {0, 0, 17, 25};
static const int16_t maxp[] = {1, 0, 3};

static void add_word(TinyFont *font, size_t word)
{
    font->data[font->length++] = (uint8_t)(word >> 8);
    font->data[font->length++] = (uint8_t)word;
}

TinyFont tiny_font(void)
{
    TinyFont font = {0};
    static const Table tables[] = {TABLE(cmap), TABLE(glyf), TABLE(head), TABLE(hhea),
                                   TABLE(hmtx), TABLE(kern), TABLE(loca), TABLE(maxp)};
    const size_t header[] = {1, 0, SK_COUNT(tables), 0, 0, 0};
    for (size_t i = 0; i < SK_COUNT(header); i++)
        add_word(&font, header[i]);
    size_t offset = 12 + 16 * SK_COUNT(tables);
    for (size_t i = 0; i < SK_COUNT(tables); i++) {
        const size_t entry[] = {0, 0, 0, offset, 0, 2 * tables[i].count};
        for (const char *letter = tables[i].name; *letter; letter++)
            font.data[font.length++] = (uint8_t)*letter;
        for (size_t word = 0; word < SK_COUNT(entry); word++)
            add_word(&font, entry[word]);
        offset += 2 * tables[i].count;
    }
    for (size_t i = 0; i < SK_COUNT(tables); i++) {
        for (size_t word = 0; word < tables[i].count; word++)
            add_word(&font, (uint16_t)tables[i].words[word]);
    }
    return font;
}
