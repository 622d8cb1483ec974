/* TrueType fonts. */
#include "tests/fuzz/frame/fuzz.h"

#include "asset/font.h"
#include "tests/support/tiny_font.h"

static void prepare(void)
{
    TinyFont font = tiny_font();
    fuzz_seed(font.data, font.length);
    fuzz_words("cmap glyf head hhea hmtx kern loca maxp");
}

static void run(const uint8_t *bytes, size_t length)
{
    SkFont *font = sk_font_decode(bytes, length, NULL);
    for (SkGlyphWalk walk = {.face = {font, NULL}, .at = "ABAH ж😀"}; font && *walk.at;) {
        sk_glyph_walk_next(&walk);
        SkGlyphBox box = sk_glyph_box(walk.glyph, 20, 0.5F);
        FUZZ_CHECK(box.width >= 0 && box.height >= 0);
        if (box.width > 256 || box.height > 256) /* The renderer draws these smaller. */
            continue;
        uint8_t *coverage = sk_alloc((size_t)box.width, (size_t)box.height);
        sk_glyph_draw(walk.glyph, 20, 0.5F, coverage, box.width);
        free(coverage);
    }
    sk_font_destroy(font);
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 3000};
