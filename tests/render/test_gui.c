#include "tests/render/studio.h"
#include "tests/support/tiny_font.h"

#define EVERYWHERE ((SkRect){0, 0, STUDIO_SIZE, STUDIO_SIZE})
#define RED RGBA(1, 0, 0, 1)

static const SkRenderPath paths[] = {SK_PATH_DEFERRED, SK_PATH_FORWARD, SK_PATH_FIXED};

static void shoot(Studio *studio, SkGuiMark *marks, size_t count)
{
    SkGuiSheet sheet = {marks, count, count};
    studio->pass.gui = &sheet;
    studio_shoot(studio);
    studio->pass.gui = NULL;
}

static Studio *create_on(int path)
{
    Studio *studio = studio_create();
    ck_assert(sk_renderer_set_path(studio->renderer, paths[path], NULL));
    return studio;
}

TEST_EACH(boxes_images_and_letters_cover_just_their_pixels_after_the_post_layers, SK_COUNT(paths))
{
    Studio *studio = create_on(_i);
    SK_PUSH(&studio->list.post_layers, (SkPostLayer){.kind = SK_POST_COLOR_GRADE,
                                                     .opacity = 1,
                                                     .contrast = 1,
                                                     .tint = {{0.1F, 0.1F, 0.1F}}});
    TinyFont bytes = tiny_font();
    SkFont *font = sk_font_decode(bytes.data, bytes.length, NULL);
    const SkImage *blue = studio_map(studio, 1, 1, (const uint8_t[]){0, 0, 255, 255}).image;
    SkGuiMark marks[] = {
        {SK_GUI_BOX, .box = {{10, 10, 30, 20}, EVERYWHERE, .color = RED}},
        {SK_GUI_IMAGE,
         .image = {{50, 50, 70, 70}, {0, 0, 60, 128}, WHITE, blue, .part = {0, 0, 1, 1}}},
        {SK_GUI_LINE,
         .line = {{{10, 120}}, EVERYWHERE, RGBA(0, 1, 0, 1), {font, NULL}, 16, "AAA", 2}},
    };
    shoot(studio, marks, SK_COUNT(marks));
    ck_assert_int_eq(studio_count(studio, 0), 20 * 10);
    ck_assert_int_eq(studio_count(studio, 1), 2 * 16 * 16);
    ck_assert_int_eq(studio_count(studio, 2), 10 * 20);
    ck_assert_color(studio_pixel(studio, 10, 10), XYZ(1, 0, 0));
    ck_assert_color(studio_pixel(studio, 41, 104), XYZ(0, 1, 0));
    sk_font_destroy(font);
    studio_destroy(studio);
}

TEST(an_outline_is_hollow_and_its_corners_are_round)
{
    Studio *studio = studio_create();
    shoot(studio,
          &(SkGuiMark){SK_GUI_BOX,
                       .box = {{0, 0, 100, 100}, EVERYWHERE, RED, .radius = 20, .outline = 2}},
          1);
    ck_assert_color(studio_pixel(studio, 50, 1), XYZ(1, 0, 0));
    ck_assert_color(studio_pixel(studio, 50, 2), grey(0));
    ck_assert_color(studio_pixel(studio, 1, 1), grey(0));
    studio_destroy(studio);
}

TEST(more_glyphs_than_their_texture_holds_are_all_drawn)
{
    Studio *studio = studio_create();
    TinyFont bytes = tiny_font();
    SkFont *font = sk_font_decode(bytes.data, bytes.length, NULL);
    SkGuiMark marks[STUDIO_SIZE];
    for (int row = 0; row < STUDIO_SIZE; row++)
        marks[row] = (SkGuiMark){SK_GUI_LINE, .line = {{{-20, 150}},
                                                       {0, (float)row, STUDIO_SIZE, (float)row + 1},
                                                       RED,
                                                       {font, NULL},
                                                       200 + (float)row,
                                                       "A",
                                                       1}};
    shoot(studio, marks, SK_COUNT(marks));
    ck_assert_int_eq(studio_count(studio, 0), STUDIO_SIZE * STUDIO_SIZE);
    sk_font_destroy(font);
    studio_destroy(studio);
}

TEST_EACH(a_scene_drawn_with_fewer_rows_fills_the_picture_under_a_sharp_gui, SK_COUNT(paths))
{
    Studio *studio = create_on(_i);
    studio->pass.shading = SK_SHADING_UNLIT;
    studio->pass.most_rows = STUDIO_SIZE / 4;
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(4, 0, -1), XYZ(4, 8, 1), RGBA(0, 1, 0, 1));
    shoot(studio, &(SkGuiMark){SK_GUI_BOX, .box = {{5, 5, 8, 6}, EVERYWHERE, .color = RED}}, 1);
    ck_assert_int_eq(studio_count(studio, 0), 3);
    ck_assert_color(studio_pixel(studio, 127, 0), XYZ(0, 1, 0));
    ck_assert_color(studio_pixel(studio, 70, 127), XYZ(0, 1, 0));
    float edge = studio_pixel(studio, 63, 64).y;
    ck_assert(edge > 0.02F && edge < 0.9F);
    studio_destroy(studio);
}
