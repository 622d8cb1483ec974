/* The linker sends the engine's calls here (--wrap, in tests/fuzz/CMakeLists.txt). libFuzzer's come
 * here too, and pass through between inputs. An input can name any file to read, replace or remove,
 * so every call of engine/core/file_posix.c that takes a path must be among these. */
#include "tests/fuzz/frame/confinement.h"

#include "core/random.h"

#include <dirent.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static const char *root; /* NULL between inputs. */
static atomic_ullong entropy_calls, clock_calls;

void confinement_enter(const char *folder)
{
    root = folder;
    entropy_calls = clock_calls = 0;
}

void confinement_leave(void)
{
    root = NULL;
}

typedef struct Path {
    char text[PATH_MAX];
} Path;

static bool climbs(const char *path)
{
    for (const char *dots = strstr(path, ".."); dots; dots = strstr(dots + 1, "..")) {
        if ((dots == path || dots[-1] == '/') && (dots[2] == '/' || dots[2] == '\0'))
            return true;
    }
    return false;
}

/* A path that could lead out becomes "", which names nothing. */
static Path confine(const char *path)
{
    Path confined;
    int length = root ? snprintf(confined.text, sizeof confined.text, "%s/%s", root, path)
                      : snprintf(confined.text, sizeof confined.text, "%s", path);
    if (length >= PATH_MAX || !*path || (root && climbs(path)))
        confined.text[0] = '\0';
    return confined;
}

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses): the linker's names.
#define WRAP(result, name, parameters, ...) \
    result __real_##name parameters;        \
    result __wrap_##name parameters         \
    {                                       \
        return __real_##name(__VA_ARGS__);  \
    }

WRAP(int, access, (const char *path, int mode), confine(path).text, mode)
WRAP(int, chmod, (const char *path, mode_t mode), confine(path).text, mode)
WRAP(int, mkdir, (const char *path, mode_t mode), confine(path).text, mode)
WRAP(int, open, (const char *path, int flags, mode_t mode), confine(path).text, flags, mode)
WRAP(DIR *, opendir, (const char *path), confine(path).text)
WRAP(int, remove, (const char *path), confine(path).text)
WRAP(int, rename, (const char *from, const char *to), confine(from).text, confine(to).text)
WRAP(int, stat, (const char *path, struct stat *status), confine(path).text, status)

/* With these two failing, the engine takes paths as they are spelt, and from "/". */
char *__wrap_realpath(const char *path, char *resolved)
{
    (void)path, (void)resolved;
    return NULL;
}

char *__wrap_getcwd(char *buffer, size_t size)
{
    (void)buffer, (void)size;
    return NULL;
}

/* Nothing here need outlive a power cut. */
int __wrap_fsync(int descriptor)
{
    (void)descriptor;
    return 0;
}

int __wrap_fdatasync(int descriptor)
{
    return __wrap_fsync(descriptor);
}

uint64_t __wrap_sk_entropy(void)
{
    return sk_random_next(&(SkRandom){entropy_calls++});
}

double __wrap_sk_clock_seconds(void)
{
    return (double)clock_calls++ * 1e-3;
}

/* Other threads would count coverage in another order each time. */
int __wrap_sk_processor_count(void)
{
    return 1;
}
// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)
