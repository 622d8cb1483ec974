/* The engine's texts as strings that last until the test ends. Each releases what it is given. */
#pragma once

#include "core/report.h"
#include "tests/support/test.h"

static inline const char *test_keep(SkText *text)
{
    const char *kept = test_format("%s", sk_text_string(text));
    sk_text_release(text);
    return kept;
}

/* One line for each problem. */
static inline const char *test_describe(SkReport *report)
{
    SkText lines = {0};
    for (size_t i = 0; i < report->problems.count; i++) {
        sk_problem_format(&report->problems.items[i], &lines);
        sk_text_add_char(&lines, '\n');
    }
    sk_report_release(report);
    return test_keep(&lines);
}
