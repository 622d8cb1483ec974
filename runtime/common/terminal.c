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

void sk_terminal_log(void *user, const SkProblem *line)
{
    (void)user;
    SkText text = {0};
    sk_log_format_plain(line, &text);
    sk_text_add_char(&text, '\n');
    sk_terminal_write(SK_STANDARD_ERROR, text.data, text.length);
    sk_text_release(&text);
}
