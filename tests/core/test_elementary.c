#include "core/elementary.h"
#include "core/memory.h"
#include "core/random.h"
#include "tests/support/between.h"
#include "tests/support/test.h"

#include <float.h>
#include <stdbool.h>

static const float edges[] = {0, -0.0F, 1, -1, FLT_TRUE_MIN, FLT_MAX, INFINITY, -INFINITY, NAN};

/* Its size is anywhere between 2^-octaves and 2^octaves. */
static float any_size(SkRandom *random, float octaves)
{
    return exp2f(between(random, -octaves, octaves));
}

static bool is_within(double actual, double expected, double tolerance)
{
    return actual == expected || fabs(actual - expected) <= tolerance ||
           (isnan(actual) && isnan(expected));
}

static void check_angle(double y, double x)
{
    if (!is_within(sk_atan2(y, x), atan2(y, x), 1e-15))
        ck_abort_msg("(%.17g, %.17g) gives %.17g", y, x, sk_atan2(y, x));
}

static void check_power(float base, float exponent)
{
    float expected = powf(base, exponent);
    double rounding = isfinite(expected) ? fabsf(expected) * FLT_EPSILON + FLT_TRUE_MIN : 0;
    if (!is_within(sk_power(base, exponent), expected, rounding))
        ck_abort_msg("%.9g to the %.9g gives %.9g", base, exponent, sk_power(base, exponent));
}

TEST(angles_and_powers_agree_with_the_c_library)
{
    SkRandom random = {7};
    for (int i = 0; i < 100000; i++) {
        check_angle(between(&random, -1, 1), between(&random, -1, 1));
        check_angle(any_size(&random, 40), -any_size(&random, 40));
        check_power(between(&random, 0, 2), between(&random, -8, 8));
        check_power(any_size(&random, 127), between(&random, -8, 8));
    }
    for (size_t i = 0; i < SK_COUNT(edges); i++) {
        for (size_t j = 0; j < SK_COUNT(edges); j++) {
            check_angle(edges[i], edges[j]);
            check_power(edges[i], edges[j]);
        }
        check_power(edges[i], 6);
        check_power(edges[i], -6);
    }
}

TEST(white_and_right_angles_are_exact)
{
    ck_assert_float_eq(sk_power(1, 2.4F), 1);
    ck_assert_double_eq(sk_atan2(3, 3), atan2(3, 3));
    float sine, cosine;
    sk_sine_and_cosine(90 + 360 * 1000, &sine, &cosine);
    ck_assert_float_eq(sine, 1);
    ck_assert_float_eq(cosine, 0);
}
