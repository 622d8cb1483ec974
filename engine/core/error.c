#include "core/error.h"

#include "core/text.h"

#include <string.h>

bool sk_fail(SkError *err, const char *format, ...)
{
    if (!err)
        return false;
    SkText text = {0};
    va_list arguments;
    va_start(arguments, format);
    sk_text_vprintf(&text, format, arguments);
    va_end(arguments);

    const char *message = sk_text_string(&text);
    size_t length = text.length;
    if (length >= sizeof err->message) {
        /* Cut between characters, never inside one. */
        length = sizeof err->message - 1;
        while (length > 0 && (message[length] & 0xC0) == 0x80)
            length--;
    }
    memcpy(err->message, message, length);
    err->message[length] = '\0';
    sk_text_release(&text);
    return false;
}
