#include "core/number.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    EXACT_POWERS = 22,    /* A double holds the powers of ten up to here exactly, */
    EXACT_DIGITS = 15,    /* and whole numbers of this many digits. */
    FLOAT_DIGITS = 9,     /* Enough to tell any two floats apart. */
    HUGE_EXPONENT = 9999, /* Past any double. */
};

/* digits × 10^exponent */
typedef struct Decimal {
    uint64_t digits;
    int exponent;
} Decimal;

/* Correctly rounded if `value` is a whole number and the power is exact. */
static double times_power_of_ten(double value, int exponent)
{
    static const double powers[EXACT_POWERS + 1] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                    1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                                    1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    for (; exponent > EXACT_POWERS; exponent -= EXACT_POWERS)
        value *= powers[EXACT_POWERS];
    for (; exponent < -EXACT_POWERS; exponent += EXACT_POWERS)
        value /= powers[EXACT_POWERS];
    return exponent < 0 ? value / powers[-exponent] : value * powers[exponent];
}

/* strtod is slow, and follows the locale, so it gets only the hard cases, and never a point. */
static double decimal_value(Decimal decimal)
{
    if (abs(decimal.exponent) <= EXACT_POWERS)
        return times_power_of_ten((double)decimal.digits, decimal.exponent);
    char text[48];
    (void)snprintf(text, sizeof text, "%llue%d", (unsigned long long)decimal.digits,
                   decimal.exponent);
    return strtod(text, NULL);
}

/* Scripts read a number as a double and then narrow it, so that is the trip it must survive. */
static Decimal shortest_decimal(float magnitude)
{
    /* 1233 / 4096 is a little under log10(2): this is the leading digit's place, or just above. */
    int binary_exponent = 0;
    (void)frexpf(magnitude, &binary_exponent);
    int top = (int)floor(binary_exponent * 1233 / 4096.0) + 1;

    Decimal decimal = {0};
    for (decimal.exponent = top; decimal.exponent > top - FLOAT_DIGITS - 3; decimal.exponent--) {
        decimal.digits = (uint64_t)(times_power_of_ten(magnitude, -decimal.exponent) + 0.5);
        if ((float)decimal_value(decimal) == magnitude)
            break;
    }
    return decimal;
}

static void add_zeros(SkText *text, int count)
{
    memset(sk_text_extend(text, (size_t)count), '0', (size_t)count);
}

static void add_decimal(SkText *text, Decimal decimal)
{
    enum {
        MOST_WHOLE_DIGITS = 15,
        MOST_LEADING_ZEROS = 4
    };
    char buffer[24];
    char *digits = buffer + sizeof buffer - 1;
    *digits = '\0';
    for (uint64_t rest = decimal.digits; rest; rest /= 10)
        *--digits = (char)('0' + rest % 10);
    int count = (int)strlen(digits);
    int whole = count + decimal.exponent;

    if (whole > MOST_WHOLE_DIGITS || whole < -MOST_LEADING_ZEROS) {
        sk_text_printf(text, "%c%s%se%d", digits[0], count > 1 ? "." : "", digits + 1, whole - 1);
    } else if (whole <= 0) {
        sk_text_add(text, "0.");
        add_zeros(text, -whole);
        sk_text_add(text, digits);
    } else if (whole >= count) {
        sk_text_add(text, digits);
        add_zeros(text, whole - count);
    } else {
        sk_text_add_bytes(text, digits, (size_t)whole);
        sk_text_add_char(text, '.');
        sk_text_add(text, digits + whole);
    }
}

void sk_text_add_float(SkText *text, float value)
{
    if (value < 0)
        sk_text_add_char(text, '-');
    if (value == 0)
        sk_text_add_char(text, '0');
    else if (!isfinite(value))
        sk_text_add(text, isnan(value) ? "nan" : "inf");
    else
        add_decimal(text, shortest_decimal(fabsf(value)));
}

double sk_float_as_typed(float value)
{
    if (value == 0 || !isfinite(value))
        return value;
    return copysign(decimal_value(shortest_decimal(fabsf(value))), value);
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* Adds an exponent such as "e-3", if one is there, and returns where it ends. */
static const char *parse_exponent(const char *text, int64_t *exponent)
{
    if (*text != 'e' && *text != 'E')
        return text;
    const char *cursor = text + 1 + (text[1] == '-' || text[1] == '+');
    if (!is_digit(*cursor))
        return text;
    int written = 0;
    for (; is_digit(*cursor); cursor++)
        written = written > HUGE_EXPONENT ? written : written * 10 + (*cursor - '0');
    *exponent += text[1] == '-' ? -written : written;
    return cursor;
}

static double long_decimal_value(const char *begin, const char *end, int64_t exponent)
{
    SkText text = {0};
    for (; begin < end; begin++) {
        if (*begin != '.')
            sk_text_add_char(&text, *begin);
    }
    sk_text_printf(&text, "e%lld", (long long)exponent);
    double value = strtod(sk_text_string(&text), NULL);
    sk_text_release(&text);
    return value;
}

const char *sk_parse_number(const char *text, double *value)
{
    const char *begin = text + (*text == '-' || *text == '+');
    const char *cursor = begin;
    uint64_t digits = 0;
    size_t count = 0;
    int64_t exponent = 0;
    for (bool has_point = false; is_digit(*cursor) || (*cursor == '.' && !has_point); cursor++) {
        if (*cursor == '.') {
            has_point = true;
            continue;
        }
        digits = digits * 10 + (uint64_t)(*cursor - '0');
        count++;
        exponent -= has_point;
    }
    if (!count)
        return NULL;

    const char *end = parse_exponent(cursor, &exponent);
    double magnitude = count <= EXACT_DIGITS ? decimal_value((Decimal){digits, (int)exponent})
                                             : long_decimal_value(begin, cursor, exponent);
    *value = *text == '-' ? -magnitude : magnitude;
    return end;
}
