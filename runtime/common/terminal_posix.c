#include "runtime/common/terminal.h"

#include <errno.h>
#include <unistd.h>

bool sk_terminal_write(SkStream stream, const char *bytes, size_t length)
{
    int descriptor = stream == SK_STANDARD_OUTPUT ? STDOUT_FILENO : STDERR_FILENO;
    while (length > 0) {
        ssize_t written = write(descriptor, bytes, length);
        if (written < 0 && errno == EINTR)
            continue;
        if (written <= 0)
            return false;
        bytes += written;
        length -= (size_t)written;
    }
    return true;
}
