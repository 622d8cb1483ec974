/* The plans of a save of several files and of a move, as a crash leaves them. */
#include "tests/fuzz/frame/fuzz.h"

#include "core/file_set.h"
#include "core/random.h"
#include "editor/model/internal/batch.h"

enum {
    HEADER_LENGTH = 12
};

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

/* A move's plan is a save's, with the hash of its list after the header. */
static void finish_as_a_move(const uint8_t *bytes, size_t length)
{
    SkText plan = {0};
    sk_text_add_bytes(&plan, bytes, HEADER_LENGTH);
    sk_put_u64(&plan, sk_hash(bytes + HEADER_LENGTH, length - HEADER_LENGTH));
    sk_text_add_bytes(&plan, bytes + HEADER_LENGTH, length - HEADER_LENGTH);
    sk_file_save("/a/move.renames", plan.data, plan.length, NULL);
    sk_text_release(&plan);
    ed_batch_finish_interrupted("/a");
}

static void run(const uint8_t *bytes, size_t length)
{
    put_file("/a/new");
    put_file("/a/old");
    SkError err;
    if (sk_file_save("/plan", bytes, length, NULL) && sk_files_finish("/plan", &err))
        FUZZ_CHECK(!sk_file_info("/plan", NULL));
    put_file("/a/new");
    if (length >= HEADER_LENGTH)
        finish_as_a_move(bytes, length);
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 5000};
