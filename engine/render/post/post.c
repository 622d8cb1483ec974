#include "render/post/post.h"

#include "core/memory.h"
#include "render/post/pass.h"

#include <string.h>

enum {
    /* A project's shader makes a new program each time it is saved; idle ones go past this many. */
    CUSTOM_PROGRAMS_KEPT = 32,
    /* The glow is blurred down to a picture about this high, so it is as wide at any size. */
    BLOOM_SMALLEST_HEIGHT = 12,
    BLOOM_MAX_LEVELS = 10,
};

struct SkPost {
    SkGpu *gpu;
    SkCache custom_programs; /* By the hash of their file's name and text. */
};

/* The steps before a layer's last. They give its `work` texture, or 0 if they cannot run. */
typedef GLuint PrepareFn(const SkPostPass *pass);

static GLuint prepare_occlusion(const SkPostPass *pass)
{
    GLuint gather = sk_post_program(pass, "post/ssao_gather.frag");
    GLuint smooth = sk_post_program(pass, "post/ssao_smooth.frag");
    if (!gather || !smooth)
        return 0;
    GLuint noisy = sk_post_draw(pass, (SkPostStep){.program = gather, .halvings = 1});
    GLuint even = sk_post_draw(pass, (SkPostStep){.program = smooth, .work = noisy, .halvings = 1});
    sk_targets_return(&pass->stage->gpu->targets, noisy);
    return even;
}

/* Halves the bright parts again and again, then mixes each level into the one above. */
static GLuint prepare_glow(const SkPostPass *pass)
{
    GLuint pick = sk_post_program(pass, "post/bloom_pick.frag");
    GLuint shrink = sk_post_program(pass, "post/bloom_shrink.frag");
    GLuint grow = sk_post_program(pass, "post/bloom_grow.frag");
    if (!pick || !shrink || !grow)
        return 0;

    GLuint levels[BLOOM_MAX_LEVELS + 1]; /* By halvings. */
    int last = 1;
    levels[1] = sk_post_draw(pass, (SkPostStep){.program = pick, .halvings = 1});
    while (last < BLOOM_MAX_LEVELS && pass->stage->height >> last > BLOOM_SMALLEST_HEIGHT) {
        SkPostStep step = {.program = shrink, .work = levels[last], .halvings = last + 1};
        levels[++last] = sk_post_draw(pass, step);
    }
    for (; last > 1; last--) {
        sk_post_draw(pass, (SkPostStep){.program = grow,
                                        .work = levels[last],
                                        .halvings = last - 1,
                                        .target = levels[last - 1],
                                        .blend = SK_BLEND_ALPHA});
        sk_targets_return(&pass->stage->gpu->targets, levels[last]);
    }
    return levels[1];
}

static const struct {
    const char *fragment;
    PrepareFn *prepare;
} kinds[SK_POST_KIND_COUNT] = {
    [SK_POST_SSAO] = {"post/ssao.frag", prepare_occlusion},
    [SK_POST_BLOOM] = {"post/bloom.frag", prepare_glow},
    [SK_POST_TONE_MAP] = {"post/tone_map.frag", NULL},
    [SK_POST_FXAA] = {"post/fxaa.frag", NULL},
    [SK_POST_RADIAL_BLUR] = {"post/radial_blur.frag", NULL},
    [SK_POST_COLOR_GRADE] = {"post/color_grade.frag", NULL},
};

/* A failure is cached as 0, so that it is reported once. */
static GLuint custom_program(SkPost *post, const SkPostLayer *layer)
{
    uint64_t key = sk_hash_bytes(0, layer->file, strlen(layer->file) + 1);
    key = sk_hash_bytes(key, layer->source, strlen(layer->source));
    GLuint *program = sk_cache_find(&post->custom_programs, key);
    if (!program) {
        SkProgramSources sources = {.vertex = {.name = "screen.vert"},
                                    .fragment = {.name = layer->file, .text = layer->source}};
        program = sk_cache_add(&post->custom_programs, key, sizeof *program, 1);
        *program = sk_program_build(&sources, &post->gpu->problems);
    }
    return *program;
}

/* The layer's picture, in `target` or else in a borrowed one; 0 if it has to be skipped. */
static GLuint run_layer(SkPost *post, const SkPostPass *pass, GLuint target)
{
    SkPostKind kind = pass->layer->kind;
    SkPostStep step = {.target = target,
                       .program = kind == SK_POST_CUSTOM
                                      ? custom_program(post, pass->layer)
                                      : sk_post_program(pass, kinds[kind].fragment)};
    if (!step.program)
        return 0;
    if (kinds[kind].prepare) {
        step.work = kinds[kind].prepare(pass);
        if (!step.work)
            return 0;
    }
    GLuint picture = sk_post_draw(pass, step);
    sk_targets_return(&post->gpu->targets, step.work);
    return picture;
}

static void delete_program(void *item)
{
    glDeleteProgram(*(GLuint *)item);
}

SkPost *sk_post_create(SkGpu *gpu)
{
    SkPost *post = SK_NEW(SkPost, 1);
    post->gpu = gpu;
    post->custom_programs = (SkCache){.release = delete_program, .budget = CUSTOM_PROGRAMS_KEPT};
    return post;
}

void sk_post_destroy(SkPost *post)
{
    if (!post)
        return;
    sk_cache_release(&post->custom_programs);
    free(post);
}

bool sk_post_reads_normals(const SkStage *stage)
{
    for (size_t i = 0; !stage->pass->no_post && i < stage->list->post_layers.count; i++) {
        const SkPostLayer *layer = &stage->list->post_layers.items[i];
        const char *found = layer->kind == SK_POST_CUSTOM ? layer->source : NULL;
        while (found && (found = strstr(found, "normal"))) {
            found += strlen("normal");
            if (found[strspn(found, " \t\r\n")] == '(')
                return true;
        }
    }
    return false;
}

static void move_on(SkPostPass *pass, GLuint picture)
{
    if (pass->previous != pass->inputs.light)
        sk_targets_return(&pass->stage->gpu->targets, pass->previous);
    pass->previous = picture;
}

void sk_post_apply(SkPost *post, const SkStage *stage, SkPostInputs inputs, GLuint output)
{
    sk_cache_next_frame(&post->custom_programs);
    SkPostPass pass = {.stage = stage, .inputs = inputs, .previous = inputs.light};
    size_t count = stage->pass->no_post ? 0 : stage->list->post_layers.count;
    for (size_t i = 0; i < count; i++) {
        pass.layer = &stage->list->post_layers.items[i];
        GLuint picture = run_layer(post, &pass, i == count - 1 ? output : 0);
        if (picture)
            move_on(&pass, picture);
    }
    if (pass.previous != output) {
        pass.layer = &(SkPostLayer){0};
        SkPostStep copy = {.program = sk_post_program(&pass, "post/copy.frag"), .target = output};
        move_on(&pass, sk_post_draw(&pass, copy));
    }
}
