/* Making sine waves, and measuring 16-bit samples. Nothing returned is the caller's to free. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define TONE_LEVEL 0.25 /* The amplitude of every tone, of full scale. */

/* One channel of a run of samples. */
typedef struct Signal {
    const int16_t *first;
    size_t count;
    size_t stride; /* Samples from one to the next. */
    double rate;
} Signal;

int16_t *tone_samples(double hertz, uint32_t rate, size_t count);
/* The part between two times, in seconds. */
Signal signal_part(Signal signal, double from, double to);
/* The amplitude of a sine of the same power, in TONE_LEVELs. */
double signal_level(Signal signal);
/* The same, of one frequency alone. */
double signal_level_at(Signal signal, double hertz);
/* Of a single tone, from its zero crossings. */
double signal_pitch(Signal signal);
/* The level of what is left when one is taken from the other. */
double signal_difference(Signal a, Signal b);
