#include "core/number.h"
#include "core/random.h"
#include "tests/support/test.h"

#include <math.h>
#include <stdlib.h>

static const char *written(float value)
{
    SkText text = {0};
    sk_text_add_float(&text, value);
    const char *kept = test_format("%s", sk_text_string(&text));
    sk_text_release(&text);
    return kept;
}

TEST(numbers_are_written_as_people_type_them)
{
    ck_assert_str_eq(written(90), "90");
    ck_assert_str_eq(written(0.1F), "0.1");
    ck_assert_str_eq(written(-0.0F), "0");
    ck_assert_str_eq(written(-1234.5F), "-1234.5");
    ck_assert_str_eq(written(1e-7F), "1e-7");
    ck_assert_str_eq(written(16777216), "16777216");
    ck_assert_str_eq(written(3.4028235e38F), "3.4028235e38");
    ck_assert(sk_float_as_typed(-0.1F) == -0.1);
}

static int significant_digits(const char *text)
{
    int count = 0;
    int zeros = 0;
    for (text += strspn(text, "-0."); *text && *text != 'e'; text++) {
        count += *text != '.';
        zeros = *text == '0' ? zeros + 1 : 0;
    }
    return count - zeros;
}

TEST(any_float_reads_back_exactly_and_no_shorter_form_does)
{
    SkRandom random = {1};
    for (int i = 0; i < 20000; i++) {
        uint32_t bits = (uint32_t)sk_random_next(&random);
        float value = 0;
        memcpy(&value, &bits, sizeof value);
        if (!isfinite(value))
            continue;
        const char *text = written(value);
        double read = 0;
        const char *end = sk_parse_number(text, &read);
        int digits = significant_digits(text);
        bool is_shortest =
            digits <= 1 || (float)strtod(test_format("%.*e", digits - 2, value), NULL) != value;
        if (*end || (float)read != value || read != strtod(text, NULL) || !is_shortest)
            ck_abort_msg("%s for %.9g", text, value);
    }
}

TEST(parsing_stops_where_the_number_does)
{
    double value = 0;
    ck_assert_str_eq(sk_parse_number(".5e+1x", &value), "x");
    ck_assert(value == 5);
    ck_assert_str_eq(sk_parse_number("2e", &value), "e");
    ck_assert_str_eq(sk_parse_number("1.2.3", &value), ".3");
    ck_assert_ptr_null(sk_parse_number("-.", &value));
    sk_parse_number("0.1000000000000000055511151231257827", &value);
    ck_assert(value == 0.1);
}
