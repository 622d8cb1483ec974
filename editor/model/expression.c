/* The arithmetic that number fields take. */
#include "core/number.h"
#include "editor/model/properties.h"

#include <math.h>

enum {
    MAX_NESTING = 64
};

typedef struct Parser {
    const char *next;
    int nesting;
    bool failed;
} Parser;

static bool take(Parser *parser, const char *symbol)
{
    parser->next += strspn(parser->next, " \t");
    if (parser->failed || !sk_starts_with(parser->next, symbol))
        return false;
    parser->next += strlen(symbol);
    return true;
}

static bool take_minus(Parser *parser)
{
    return take(parser, "-") || take(parser, "−");
}

static double read_sum(Parser *parser);

static double read_operand(Parser *parser)
{
    if (take(parser, "(")) {
        double value = read_sum(parser);
        parser->failed |= !take(parser, ")");
        return value;
    }
    if (take(parser, "pi"))
        return GLM_PI;
    double value = 0;
    const char *end = sk_parse_number(parser->next, &value);
    parser->failed |= !end;
    parser->next = end ? end : parser->next;
    return value;
}

static double read_factor(Parser *parser)
{
    parser->failed |= ++parser->nesting > MAX_NESTING;
    double value = 0;
    if (take_minus(parser)) {
        value = -read_factor(parser);
    } else {
        take(parser, "+");
        value = read_operand(parser);
        if (take(parser, "^"))
            value = pow(value, read_factor(parser));
    }
    parser->nesting--;
    return value;
}

static double read_product(Parser *parser)
{
    double value = read_factor(parser);
    for (;;) {
        if (take(parser, "*") || take(parser, "×"))
            value *= read_factor(parser);
        else if (take(parser, "/"))
            value /= read_factor(parser);
        else
            return value;
    }
}

static double read_sum(Parser *parser)
{
    double value = read_product(parser);
    for (;;) {
        if (take(parser, "+"))
            value += read_product(parser);
        else if (take_minus(parser))
            value -= read_product(parser);
        else
            return value;
    }
}

bool ed_evaluate(const char *text, double *value, SkError *err)
{
    char *dotted = sk_strdup(text);
    for (char *comma = strchr(dotted, ','); comma; comma = strchr(comma, ','))
        *comma = '.';
    Parser parser = {.next = dotted};
    double result = read_sum(&parser);
    bool is_whole = !parser.failed && parser.next[strspn(parser.next, " \t")] == '\0';
    free(dotted);
    if (!is_whole)
        return sk_fail(err, "'%.60s' is neither a number nor arithmetic such as 2*3", text);
    if (!isfinite(result))
        return sk_fail(err, "'%.60s' has no finite value", text);
    *value = result;
    return true;
}
