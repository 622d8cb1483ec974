/* A game's store. */
#include "tests/fuzz/frame/fuzz.h"

#include "game/behaviour/store.h"

static void prepare(void)
{
    fuzz_words("1e999 null [] {} \\u0000");
    fuzz_seed_sample("tests/samples/store-1.json");
}

static void run(const uint8_t *bytes, size_t length)
{
    fuzz_write("/store.json", bytes, length);
    SkError err;
    SkStore *store = sk_store_open("/store.json", &err);
    sk_store_set(store, "copy", sk_store_get(store, "name"), &err);
    sk_store_set(store, "runs", sk_store_get(store, "volume"), &err);
    FUZZ_CHECK(sk_store_write(store, &err));
    sk_store_close(store);
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 10000};
