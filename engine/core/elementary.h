/* Elementary functions for code that runs once for each node or particle. mingw's use the x87 unit,
 * and take several times as long as Linux's. These give the same result on both. */
#pragma once

#include <math.h>

/* By Taylor's series about the nearest right angle, to within a float's rounding. An angle that is
 * not finite counts as 0. */
static inline void sk_sine_and_cosine(double degrees, float *sine, float *cosine)
{
    if (!(fabs(degrees) <= 360))
        degrees = isfinite(degrees) ? fmod(degrees, 360) : 0;
    int quarters = (int)(degrees * (1.0 / 90) + 4.5); /* Counted from -360 degrees. */
    double x = (degrees - 90 * (quarters - 4)) * 0.017453292519943295;
    double x2 = x * x, x4 = x2 * x2;
    double odd =
        x * ((1 - x2 * (1.0 / 6)) + x4 * ((1.0 / 120 - x2 * (1.0 / 5040)) + x4 * (1.0 / 362880)));
    double even = (1 - x2 * 0.5) +
                  x4 * ((1.0 / 24 - x2 * (1.0 / 720)) + x4 * (1.0 / 40320 - x2 * (1.0 / 3628800)));
    const double sines[] = {odd, even, 0 - odd, -even};
    *sine = (float)sines[quarters % 4];
    *cosine = (float)sines[(quarters + 1) % 4];
}

/* As atan2, to within 1e-15 radians. */
double sk_atan2(double y, double x);
/* As powf, to within a float's rounding. */
float sk_power(float base, float exponent);
