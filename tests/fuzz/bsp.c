/* Quake III levels. An input is a whole file, or its lumps as parts. */
#include "tests/fuzz/frame/assets.h"

static void prepare(void)
{
    fuzz_write_level_files();
    fuzz_words(
        "func_plat \"lip\" \"height\" \"_light\" \"origin\" info_player_deathmatch 1e38 nan");
    SkText lumps = {0}, file = {0};
    fuzz_level_lumps(&lumps);
    fuzz_seed(lumps.data, lumps.length);
    fuzz_assemble_level(sk_reader(lumps.data, lumps.length), &file);
    fuzz_seed(file.data, lumps.length);
    fuzz_write("/maps/level.bsp", file.data, file.length);
    FUZZ_CHECK(fuzz_use_level());
    sk_text_release(&lumps);
    sk_text_release(&file);
}

static void run(const uint8_t *bytes, size_t length)
{
    SkText file = {0};
    if (fuzz_starts_with(bytes, length, "IBSP"))
        sk_text_add_bytes(&file, bytes, length);
    else
        fuzz_assemble_level(sk_reader(bytes, length), &file);
    fuzz_write("/maps/level.bsp", file.data, file.length);
    sk_text_release(&file);
    fuzz_use_level();
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 5000};
