/* A model's .import file, as the model loads. */
#include "tests/fuzz/frame/assets.h"

#include "asset/import_settings.h"

static void prepare(void)
{
    fuzz_write_model();
    fuzz_words("1e38 1e999 1e-40 null \"mask\" \"normal_map\" \"emissive_map\"");
    fuzz_seed_sample("tests/samples/import-1/hero.gltf.import");
    fuzz_seed_text("{\"scale\": 2, \"facing\": 180, \"clip_files\": [\"model.gltf\"], \"clips\": ["
                   "{\"name\": \"End\", \"source\": \"Wave\", \"start\": 0.5, \"end\": 1}], "
                   "\"materials\": [{\"name\": \"Skin\", \"color\": [1, 0, 0, 1], \"metallic\": 1, "
                   "\"roughness\": 0, \"alpha_mode\": \"blend\", \"is_double_sided\": true, "
                   "\"color_map\": \"i.tga\"}]}");
}

static void run(const uint8_t *bytes, size_t length)
{
    fuzz_write("/model.gltf" SK_IMPORT_SETTINGS_SUFFIX, bytes, length);
    fuzz_use_model_file("/model.gltf");
    SkImportSettings settings;
    SkError err;
    if (sk_import_settings_read(&settings, "/model.gltf", &err))
        FUZZ_CHECK(sk_import_settings_write(&settings, "/model.gltf", &err));
    sk_import_settings_release(&settings);
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 2000};
