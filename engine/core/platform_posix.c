#include "core/platform.h"

#include "core/file.h"
#include "core/path.h"

#include <sched.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

double sk_clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void sk_sleep(double seconds)
{
    if (seconds > 0)
        usleep((useconds_t)(seconds * 1e6));
}

int sk_processor_count(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

uint32_t sk_process_id(void)
{
    return (uint32_t)getpid();
}

bool sk_random_bytes(void *bytes, size_t length)
{
    return getentropy(bytes, length) == 0;
}

uint64_t sk_entropy(void)
{
    uint64_t bits = 0;
    if (!sk_random_bytes(&bits, sizeof bits))
        bits = (uint64_t)(sk_clock_seconds() * 1e9) ^ (uint64_t)sk_process_id() << 40;
    return bits;
}

char *sk_environment(const char *name)
{
    return sk_strdup(getenv(name));
}

char *sk_program_path(void)
{
    char *path = realpath("/proc/self/exe", NULL);
    return path ? path : sk_path_absolute("skene");
}

char *sk_settings_folder(void)
{
    const char *chosen = getenv("SKENE_HOME");
    if (chosen && *chosen)
        return sk_path_absolute(chosen);
    const char *config = getenv("XDG_CONFIG_HOME");
    if (config && *config)
        return sk_path_join(config, "skene");
    const char *home = getenv("HOME");
    return sk_path_join(home ? home : ".", ".config/skene");
}
