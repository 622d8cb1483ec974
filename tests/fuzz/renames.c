/* The plan of a save of several files, as a crash leaves it. */
#include "tests/fuzz/frame/fuzz.h"

#include "core/file_set.h"

static void prepare(void)
{
    SkText plan = {0};
    sk_text_add(&plan, "SKRENAME");
    sk_put_u32(&plan, 1);
    static const char *const pairs[] = {"/a/new", "/a/scene", "", "/a/old"};
    for (size_t i = 0; i < SK_COUNT(pairs); i++)
        sk_put_string(&plan, pairs[i]);
    fuzz_seed(plan.data, plan.length);
    sk_text_release(&plan);
}

/* An earlier input may have left anything in the way. */
static void put_file(const char *path)
{
    sk_folder_make("/a", NULL);
    sk_file_save(path, "", 0, NULL);
}

static void run(const uint8_t *bytes, size_t length)
{
    put_file("/a/new");
    put_file("/a/old");
    SkError err;
    if (sk_file_save("/plan", bytes, length, NULL) && sk_files_finish("/plan", &err))
        FUZZ_CHECK(!sk_file_info("/plan", NULL));
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 5000};
