/* Quake III models. An input's parts are the files of a player; with one part it is a lone model.
 */
#include "core/file.h"
#include "tests/fuzz/frame/assets.h"
#include "tests/support/tiny_md3.h"

static const char *const files[] = {"/upper.md3", "/upper_default.skin", "/lower.md3", "/head.md3",
                                    "/animation.cfg"};

static void add_model(SkText *parts, const char *tag)
{
    Md3 file = md3_with_tag(tag);
    sk_text_add_bytes(parts, &file, sizeof file);
    sk_text_add(parts, FUZZ_SEPARATOR);
}

static void prepare(void)
{
    fuzz_write_image("/i.tga");
    SkText parts = {0};
    add_model(&parts, "tag_head");
    fuzz_seed(parts.data, parts.length);
    sk_text_add(&parts, "tag_head,\r\nbody,i.tga\r\n" FUZZ_SEPARATOR);
    add_model(&parts, "tag_torso");
    add_model(&parts, "tag_head");
    sk_text_add(&parts, "sex f // A comment.\nheadoffset 1 2 3\n");
    for (int i = 0; i < 25; i++)
        sk_text_add(&parts, "0 2 0 10\n");
    fuzz_seed(parts.data, parts.length);
    sk_text_release(&parts);
}

static void run(const uint8_t *bytes, size_t length)
{
    SkReader input = sk_reader(bytes, length), part;
    for (size_t i = 0; i < SK_COUNT(files); i++) {
        if (fuzz_next_part(&input, &part))
            fuzz_write(files[i], part.next, part.left);
        else
            sk_file_remove(files[i], NULL);
    }
    fuzz_use_model_file(files[0]);
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 2000};
