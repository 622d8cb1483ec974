#include "core/process.h"

#include "core/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* A socket pair, because writing to a pipe whose reader has crashed raises SIGPIPE. */
struct SkProcess {
    pid_t id; /* 0 for the parent. */
    int socket;
};

SkProcess *sk_process_start_self(const char *argument, SkError *err)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        sk_fail(err, "cannot start a process: %s", strerror(errno));
        return NULL;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    char *const words[] = {program_invocation_name, (char *)argument, NULL};
    SkProcess process = {.socket = ends[0]};
    int failure = posix_spawn(&process.id, "/proc/self/exe", &actions, NULL, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (!failure)
        return sk_memdup(&process, sizeof process);
    close(ends[0]);
    sk_fail(err, "cannot start a process: %s", strerror(failure));
    return NULL;
}

void sk_process_destroy(SkProcess *process)
{
    if (!process)
        return;
    close(process->socket);
    if (process->id) {
        kill(process->id, SIGKILL);
        while (waitpid(process->id, NULL, 0) < 0 && errno == EINTR) {
        }
    }
    free(process);
}

SkProcess *sk_process_open_parent(void)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    return sk_memdup(&(SkProcess){.socket = STDIN_FILENO}, sizeof(SkProcess));
}

bool sk_process_write(SkProcess *process, const void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t sent =
            send(process->socket, (const char *)bytes + done, length - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return false;
        done += sent > 0 ? (size_t)sent : 0;
    }
    return true;
}

bool sk_process_read(SkProcess *process, void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t got = read(process->socket, (char *)bytes + done, length - done);
        if (got == 0 || (got < 0 && errno != EINTR))
            return false;
        done += got > 0 ? (size_t)got : 0;
    }
    return true;
}

bool sk_process_await(SkProcess *process, int milliseconds)
{
    return poll(&(struct pollfd){.fd = process->socket, .events = POLLIN}, 1, milliseconds) > 0;
}

/* Fields are numbered as in proc(5). The second is the program's name, which may hold spaces. */
static double stat_field(const char *line, int number)
{
    const char *field = strrchr(line, ')');
    for (int i = 2; field && i < number; i++)
        field = strchr(field + 1, ' ');
    return field ? (double)strtoull(field, NULL, 10) : 0;
}

SkProcessUsage sk_process_usage(const SkProcess *process)
{
    enum {
        USER_TICKS = 14,
        SYSTEM_TICKS = 15,
        RESIDENT_PAGES = 24
    };
    char line[1024] = "";
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/stat", (int)process->id);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return (SkProcessUsage){0};
    if (read(file, line, sizeof line - 1) < 0)
        line[0] = '\0';
    close(file);
    double ticks = stat_field(line, USER_TICKS) + stat_field(line, SYSTEM_TICKS);
    return (SkProcessUsage){
        .seconds = ticks / (double)sysconf(_SC_CLK_TCK),
        .bytes = (size_t)stat_field(line, RESIDENT_PAGES) * (size_t)sysconf(_SC_PAGESIZE),
    };
}
