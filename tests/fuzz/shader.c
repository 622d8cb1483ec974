/* Quake III shader scripts, as a level that uses them loads. */
#include "tests/fuzz/frame/assets.h"

#include "asset/quake/bsp_file.h"

static void prepare(void)
{
    fuzz_seed_text(fuzz_write_level_files());
    fuzz_words(
        "\n{\n \n}\n alphagen autosprite2 backsided banner blend decal detail entity "
        "environment exactvertex filter gl_one gl_one_minus_src_alpha gl_src_alpha gt0 lt128 "
        "inversesawtooth lightingdiffuse lightingspecular nearest nodraw nomipmaps "
        "oneminusvertex portal sawtooth seethrough twosided underwater vertex 1e38 nan");
    SkText lumps = {0}, file = {0};
    fuzz_level_lumps(&lumps);
    fuzz_assemble_level(sk_reader(lumps.data, lumps.length), &file);
    /* Without its lightmaps, which would take most of the time. */
    memset(file.data + 8 + SK_LUMP_LIGHTMAPS * sizeof(SkBspRange), 0, sizeof(SkBspRange));
    fuzz_write("/maps/level.bsp", file.data, file.length);
    sk_text_release(&lumps);
    sk_text_release(&file);
}

/* No script is so bad that it stops a level. */
static void run(const uint8_t *bytes, size_t length)
{
    fuzz_write("/scripts/level.shader", bytes, length);
    FUZZ_CHECK(fuzz_use_level());
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 1000};
