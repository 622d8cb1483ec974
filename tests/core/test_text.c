#include "core/bytes.h"
#include "core/name_map.h"
#include "core/nearest.h"
#include "core/random.h"
#include "core/unicode.h"
#include "tests/support/test.h"

TEST(case_is_ignored_in_latin_greek_and_cyrillic)
{
    ck_assert(sk_equal_nocase("ØRN Уровень Ω", "ørn уровень ω"));
    ck_assert(sk_ends_with_nocase("Wall.PNG", ".png"));
    ck_assert(sk_contains_nocase("b_Tail03", "TAIL"));
    ck_assert(!sk_equal_nocase("tail", "tails"));
}

TEST(malformed_utf8_is_told_from_sound)
{
    static const char *const malformed[] = {"\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80",
                                            "\xE7\x81"};
    for (size_t i = 0; i < sizeof malformed / sizeof *malformed; i++)
        ck_assert(!sk_string_is_utf8(malformed[i]));
    ck_assert(sk_string_is_utf8("火 \xF0\x9F\x94\xA5"));
}

TEST(decoding_joins_surrogates_and_reads_windows_1252)
{
    SkText text = {0};
    sk_text_add_bytes(&text, "\xFF\xFE\x3D\xD8\x25\xDD", 6);
    sk_text_decode(&text);
    ck_assert_str_eq(text.data, "\xF0\x9F\x94\xA5");
    sk_text_truncate(&text, 0);
    sk_text_add(&text, "\x80 caf\xE9");
    sk_text_decode(&text);
    ck_assert_str_eq(text.data, "€ café");
    sk_text_release(&text);
}

TEST(the_nearest_name_is_the_likeliest_one)
{
    SkNearest nearest = {.typed = "b_tail3_014"};
    sk_nearest_offer(&nearest, "b_Tail02_013");
    sk_nearest_offer(&nearest, "b_Tail03_014");
    sk_nearest_offer(&nearest, "b_Head_05");
    ck_assert_str_eq(nearest.best, "b_Tail03_014");
}

TEST(a_name_map_agrees_with_a_plain_array)
{
    enum {
        NAMES = 300
    };
    const char *names[NAMES];
    uint32_t values[NAMES] = {0}; /* 0 is absent. */
    for (int i = 0; i < NAMES; i++)
        names[i] = test_format("name%d", i);
    SkNameMap map = {0};
    SkRandom random = {7};
    for (uint32_t turn = 1; turn < 20000; turn++) {
        uint32_t i = sk_random_below(&random, NAMES);
        uint32_t found = 0;
        if (sk_name_map_get(&map, names[i], &found) != (values[i] != 0) || found != values[i])
            ck_abort_msg("%s at turn %u", names[i], turn);
        values[i] = sk_random_below(&random, 2) ? turn : 0;
        if (values[i])
            sk_name_map_put(&map, names[i], turn);
        else
            sk_name_map_remove(&map, names[i]);
    }
    sk_name_map_release(&map);
}

TEST(a_reader_stops_at_the_end_of_its_bytes)
{
    SkText bytes = {0};
    sk_put_u32(&bytes, 0x01020304);
    sk_put_string(&bytes, "fox");
    ck_assert_int_eq(bytes.data[0], 4);
    for (size_t length = 0; length <= bytes.length; length++) {
        SkReader reader = sk_reader(bytes.data, length);
        sk_take_u32(&reader);
        ck_assert_str_eq(sk_take_string(&reader), length == bytes.length ? "fox" : "");
        ck_assert(reader.failed == (length < bytes.length));
    }
    sk_text_release(&bytes);
}
