#include "core/elementary.h"

#include <cglm/types.h>

#include <float.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum {
    FRACTION_BITS = DBL_MANT_DIG - 1,
    EXPONENT_BIAS = DBL_MAX_EXP - 1,
};

/* x + sign x^3/3 + x^5/5 + sign x^7/7…: the inverse tangent with a sign of -1, and the hyperbolic
 * one with 1. */
static double inverse_tangent_series(double x, double sign)
{
    double x2 = sign * x * x, x4 = x2 * x2;
    return x * ((1 + x2 * (1.0 / 3)) +
                x4 * ((1.0 / 5 + x2 * (1.0 / 7)) + x4 * (1.0 / 9 + x2 * (1.0 / 11))));
}

double sk_atan2(double y, double x)
{
    static const double atan_of_eighths[] = {0.0,
                                             0.12435499454676144,
                                             0.24497866312686414,
                                             0.35877067027057225,
                                             0.4636476090008061,
                                             0.5585993153435624,
                                             0.6435011087932844,
                                             0.7188299996216245,
                                             0.7853981633974483};
    bool is_steep = fabs(y) > fabs(x);
    double tangent = is_steep ? fabs(x / y) : fabs(y / x);
    if (isnan(tangent))
        return atan2(y, x);
    int eighths = (int)(tangent * 8 + 0.5);
    double known = eighths * 0.125;
    double angle = atan_of_eighths[eighths] +
                   inverse_tangent_series((tangent - known) / (1 + tangent * known), -1);
    if (is_steep)
        angle = GLM_PI_2 - angle;
    return copysign(x < 0 ? GLM_PI - angle : angle, y);
}

/* `octaves` is in the range of a double's exponent. */
static double two_to_the(int octaves)
{
    uint64_t bits = (uint64_t)(octaves + EXPONENT_BIAS) << FRACTION_BITS;
    double power;
    memcpy(&power, &bits, sizeof power);
    return power;
}

/* Of a positive, normal number. */
static double logarithm(double x)
{
    double raised = x * GLM_SQRT2; /* So that the rest is within half an octave of 1. */
    uint64_t bits;
    memcpy(&bits, &raised, sizeof bits);
    int octaves = (int)(bits >> FRACTION_BITS) - EXPONENT_BIAS;
    double rest = x * two_to_the(-octaves);
    return octaves * GLM_LN2 + 2 * inverse_tangent_series((rest - 1) / (rest + 1), 1);
}

static double exponential(double x)
{
    int octaves = (int)(x * GLM_LOG2E + copysign(0.5, x));
    double r = x - octaves * GLM_LN2, r2 = r * r, r4 = r2 * r2;
    double low = (1 + r) + r2 * (0.5 + r * (1.0 / 6));
    double high = (1.0 / 24 + r * (1.0 / 120)) + r2 * (1.0 / 720 + r * (1.0 / 5040));
    return (low + r4 * (high + r4 * (1.0 / 40320))) * two_to_the(octaves);
}

float sk_power(float base, float exponent)
{
    const float largest_exponent = 6; /* With which no float's power overflows a double. */
    if (!(base > 0 && base <= FLT_MAX && fabsf(exponent) <= largest_exponent))
        return powf(base, exponent);
    return (float)exponential(exponent * logarithm(base));
}
