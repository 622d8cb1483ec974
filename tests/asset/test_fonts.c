#include "asset/font.h"
#include "tests/support/test.h"
#include "tests/support/tiny_font.h"

TEST(a_font_measures_with_kerning_and_falls_back_for_letters_that_it_lacks)
{
    TinyFont bytes = tiny_font();
    SkFont *font = sk_font_decode(bytes.data, bytes.length, NULL);
    SkFont *built_in = sk_font_create_built_in(false);
    SkTypeface face = {font, built_in};
    ck_assert_float_eq_tol(sk_text_width(face, "ABA", 3), 2.9F, 1e-4F);
    ck_assert_float_eq(sk_text_width(face, "ж", 2),
                       sk_text_width((SkTypeface){built_in, NULL}, "ж", 2));

    SkGlyphWalk walk = {.face = face, .at = "B"};
    sk_glyph_walk_next(&walk);
    SkGlyphBox box = sk_glyph_box(walk.glyph, 4, 0);
    ck_assert(box.top == -4 && box.width == 4 && box.height == 4);
    uint8_t coverage[16] = {0};
    sk_glyph_draw(walk.glyph, 4, 0, coverage, 4);
    ck_assert(coverage[0] == 255 && coverage[15] == 255);
    sk_font_destroy(built_in);
    sk_font_destroy(font);
}

static const char *refusal(const TinyFont *bytes, size_t length)
{
    SkError err;
    ck_assert_ptr_null(sk_font_decode(bytes->data, length, &err));
    return test_format("%s", err.message);
}

TEST(a_font_that_is_cut_short_or_made_of_itself_is_refused)
{
    TinyFont bytes = tiny_font();
    for (size_t length = 0; length < bytes.length; length += 7)
        refusal(&bytes, length);
    ck_assert_contains(refusal(&bytes, bytes.length - 1), "past the end of the file");
    /* The glyph that B is made of: after the list of tables, cmap, and 23 words of glyf. */
    bytes.data[12 + 16 * 8 + 2 * 13 + 2 * 23 + 1] = 2;
    ck_assert_str_eq(refusal(&bytes, bytes.length), "glyph 2 is damaged");
    memcpy(bytes.data, "OTTO", 4);
    ck_assert_contains(refusal(&bytes, bytes.length), "PostScript outlines");
}
