#include "runtime/common/terminal.h"

bool sk_terminal_print(SkStream stream, const char *format, ...)
{
    SkText text = {0};
    va_list arguments;
    va_start(arguments, format);
    sk_text_vprintf(&text, format, arguments);
    va_end(arguments);
    bool is_written = sk_terminal_write(stream, sk_text_string(&text), text.length);
    sk_text_release(&text);
    return is_written;
}

void sk_terminal_flush_report(SkReport *report)
{
    SkText text = {0};
    for (size_t i = 0; i < report->problems.count; i++) {
        sk_problem_format(&report->problems.items[i], &text);
        sk_text_add_char(&text, '\n');
    }
    if (text.length)
        sk_terminal_write(SK_STANDARD_ERROR, text.data, text.length);
    sk_text_release(&text);
    sk_report_release(report);
}
