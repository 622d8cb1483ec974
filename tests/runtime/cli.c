#include "tests/runtime/cli.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

Outcome skene_run_words(const char *const *words)
{
    SK_ARRAY(const char *) call = {0};
    SK_PUSH(&call, test_program_path("skene"));
    do
        SK_PUSH(&call, *words);
    while (*words++);

    const char *output = test_path(".output"), *errors = test_path(".errors");
    const int flags = O_WRONLY | O_CREAT | O_TRUNC;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addchdir_np(&actions, test_folder());
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output, flags, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors, flags, 0600);
    /* A sanitizer's finding must not pass for a refusal. */
    setenv("ASAN_OPTIONS", "exitcode=70:intercept_tls_get_addr=0", 1); /* See runner.c. */
    setenv("UBSAN_OPTIONS", "exitcode=70", 1);

    pid_t child;
    int status;
    ck_assert_int_eq(
        posix_spawn(&child, call.items[0], &actions, NULL, (char *const *)call.items, environ), 0);
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    posix_spawn_file_actions_destroy(&actions);
    SK_RELEASE(&call);

    Outcome outcome = {WEXITSTATUS(status), test_read(output, NULL), test_read(errors, NULL)};
    ck_assert_msg(WIFEXITED(status) && outcome.status <= 2, "skene crashed: %.900s",
                  outcome.errors);
    return outcome;
}

const char *output_of(Outcome outcome)
{
    ck_assert_msg(outcome.status == 0, "%.900s", outcome.errors);
    return outcome.output;
}

cJSON *json_of(Outcome outcome)
{
    cJSON *json = cJSON_Parse(output_of(outcome));
    ck_assert_msg(json, "no JSON: %.900s", outcome.output);
    return json;
}

const cJSON *json_at(const cJSON *json, const char *path)
{
    for (const char *at = path; *at; at += *at == '/') {
        const char *key = test_format("%.*s", (int)strcspn(at, "/"), at);
        json = cJSON_IsArray(json) ? cJSON_GetArrayItem(json, (int)strtol(key, NULL, 10))
                                   : cJSON_GetObjectItemCaseSensitive(json, key);
        ck_assert_msg(json, "there is no %s", path);
        at += strlen(key);
    }
    return json;
}

float number_at(const cJSON *json, const char *path)
{
    return (float)cJSON_GetNumberValue(json_at(json, path));
}
