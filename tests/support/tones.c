#include "tests/support/tones.h"

#include "tests/support/test.h"

#include <math.h>

#define TURN 6.283185307179586
#define UNIT (TONE_LEVEL * 32768)

static double sample(Signal signal, size_t index)
{
    return signal.first[index * signal.stride] / UNIT;
}

int16_t *tone_samples(double hertz, uint32_t rate, size_t count)
{
    int16_t *samples = (int16_t *)test_buffer(count * sizeof(int16_t));
    for (size_t i = 0; i < count; i++)
        samples[i] = (int16_t)lround(UNIT * sin(TURN * hertz * (double)i / rate));
    return samples;
}

Signal signal_part(Signal signal, double from, double to)
{
    size_t start = (size_t)lround(from * signal.rate), end = (size_t)lround(to * signal.rate);
    ck_assert_uint_le(end, signal.count);
    return (Signal){signal.first + start * signal.stride, end - start, signal.stride, signal.rate};
}

double signal_level(Signal signal)
{
    return signal_difference(signal, (Signal){.first = &(int16_t){0}, .count = signal.count});
}

double signal_level_at(Signal signal, double hertz)
{
    double across = 0, up = 0;
    for (size_t i = 0; i < signal.count; i++) {
        across += sample(signal, i) * cos(TURN * hertz * (double)i / signal.rate);
        up += sample(signal, i) * sin(TURN * hertz * (double)i / signal.rate);
    }
    return 2 * hypot(across, up) / (double)signal.count;
}

double signal_pitch(Signal signal)
{
    double first = 0, last = 0;
    int rises = 0;
    for (size_t i = 1; i < signal.count; i++) {
        double before = sample(signal, i - 1), after = sample(signal, i);
        if (before >= 0 || after < 0)
            continue;
        last = (double)i - after / (after - before);
        first = rises++ ? first : last;
    }
    return rises > 1 ? (rises - 1) * signal.rate / (last - first) : 0;
}

double signal_difference(Signal a, Signal b)
{
    ck_assert_uint_eq(a.count, b.count);
    double sum = 0;
    for (size_t i = 0; i < a.count; i++)
        sum += pow(sample(a, i) - sample(b, i), 2);
    return sqrt(2 * sum / (double)a.count);
}
