#include "asset/md3/reader.h"

/* For a model with no animation.cfg, whose frames are one clip. */
#define USUAL_FRAMES_PER_SECOND 15

/* The lines of animation.cfg, in order. */
static const char *const run_names[] = {
    "both_death1", "both_dead1",    "both_death2",  "both_dead2",    "both_death3",
    "both_dead3",  "torso_gesture", "torso_attack", "torso_attack2", "torso_drop",
    "torso_raise", "torso_stand",   "torso_stand2", "legs_walkcr",   "legs_walk",
    "legs_run",    "legs_back",     "legs_swim",    "legs_jump",     "legs_land",
    "legs_jumpb",  "legs_landb",    "legs_idle",    "legs_idlecr",   "legs_turn",
};

enum {
    FIRST_TORSO_RUN = 6,
    TORSO_STAND_RUN = 11,
    FIRST_LEGS_RUN = 13,
    LEGS_IDLE_RUN = 22,
};

static uint32_t frame_number(float number)
{
    return (uint32_t)fminf(fabsf(number), SK_MODEL_MAX_MORPHS);
}

static uint32_t frame_within(const SkMd3Piece *piece, uint32_t frame)
{
    return frame < piece->file.frame_count ? frame : piece->file.frame_count - 1;
}

static void parse_runs(SkMd3Reader *reader, const char *text)
{
    SkWords words = {text, 1};
    for (SkWord word; reader->runs.count < SK_COUNT(run_names) && sk_words_next(&words, &word);) {
        float first;
        if (sk_word_to_number(word, &first)) {
            SkMd3Run run = {.first = frame_number(first)};
            run.count = frame_number(sk_words_number(&words));
            run.loops = sk_words_number(&words) > 0;
            run.frames_per_second = glm_clamp(sk_words_number(&words), 1, 1000);
            SK_PUSH(&reader->runs, run);
        }
        sk_words_skip_arguments(&words);
    }
}

void sk_md3_read_runs(SkMd3Reader *reader)
{
    SkText text = {0};
    if (sk_md3_read_beside(reader, "animation.cfg", &text))
        parse_runs(reader, sk_text_string(&text));
    sk_text_release(&text);
    if (reader->runs.count < SK_COUNT(run_names)) {
        sk_load_report(reader->load, SK_NOTE, "it has no animation.cfg of 25 lines to name clips");
        reader->runs.count = 0;
        return;
    }
    /* The lines number the torso's frames and then the legs', but the legs' file has only its own.
     */
    SkMd3Run *runs = reader->runs.items;
    uint32_t legs = runs[FIRST_LEGS_RUN].first, torso = runs[FIRST_TORSO_RUN].first;
    uint32_t skipped = legs > torso ? legs - torso : 0;
    for (size_t i = FIRST_LEGS_RUN; i < reader->runs.count; i++)
        runs[i].first = runs[i].first > skipped ? runs[i].first - skipped : 0;
    SkMd3Piece *pieces = reader->pieces;
    pieces[SK_MD3_LEGS].rest_frame = frame_within(&pieces[SK_MD3_LEGS], runs[LEGS_IDLE_RUN].first);
    pieces[SK_MD3_TORSO].rest_frame =
        frame_within(&pieces[SK_MD3_TORSO], runs[TORSO_STAND_RUN].first);
}

/* With a key for each frame, and for a loop one more that leads back to the first. */
static SkChannel *add_channel(SkMd3Reader *reader, SkClip *clip, SkMd3Run run, SkChannel form)
{
    form.interpolation = SK_INTERPOLATE_LINEAR;
    form.key_count = run.count + run.loops;
    if (!sk_model_charge(&reader->spent, form.key_count, form.width * sizeof(float), reader->err))
        return NULL;
    form.times = SK_NEW(float, form.key_count);
    form.values = SK_NEW(float, sk_channel_float_count(&form));
    for (uint32_t key = 0; key < form.key_count; key++)
        form.times[key] = (float)key / run.frames_per_second;
    SkChannel *channel = SK_APPEND(clip->channels, clip->channel_count);
    *channel = form;
    return channel;
}

static uint32_t frame_at(const SkMd3Piece *piece, SkMd3Run run, uint32_t key)
{
    return frame_within(piece, run.first + key % run.count);
}

static bool animate_tag(SkMd3Reader *reader, SkClip *clip, const SkMd3Piece *piece, SkMd3Run run,
                        uint32_t tag)
{
    const SkChannel forms[] = {
        {.node = piece->node + 1 + tag, .path = SK_CHANNEL_POSITION, .width = 3},
        {.node = piece->node + 1 + tag, .path = SK_CHANNEL_ROTATION, .width = 4},
    };
    for (const SkChannel *form = forms; form < forms + SK_COUNT(forms); form++) {
        SkChannel *channel = add_channel(reader, clip, run, *form);
        if (!channel)
            return false;
        for (uint32_t key = 0; key < channel->key_count; key++) {
            SkTransform pose = sk_md3_tag(&piece->file, tag, frame_at(piece, run, key));
            memcpy(channel->values + key * form->width,
                   form->path == SK_CHANNEL_POSITION ? pose.position.raw : pose.rotation.raw,
                   form->width * sizeof(float));
        }
    }
    return true;
}

static bool animate_piece(SkMd3Reader *reader, SkClip *clip, const SkMd3Piece *piece, SkMd3Run run)
{
    uint32_t frames = reader->model->nodes[piece->node].weight_count;
    if (frames > 0) {
        SkChannel form = {.node = piece->node, .path = SK_CHANNEL_WEIGHTS, .width = frames};
        SkChannel *weights = add_channel(reader, clip, run, form);
        if (!weights)
            return false;
        for (uint32_t key = 0; key < weights->key_count; key++)
            weights->values[key * frames + frame_at(piece, run, key)] = 1;
    }
    bool ok = true;
    for (uint32_t tag = 0; ok && tag < piece->file.tag_count; tag++)
        ok = animate_tag(reader, clip, piece, run, tag);
    return ok;
}

static SkClip *add_clip(SkModel *model, const char *name)
{
    SkClip *clip = SK_APPEND(model->clips, model->clip_count);
    clip->name = sk_strdup(name);
    return clip;
}

static bool add_run(SkMd3Reader *reader, size_t number)
{
    SkMd3Run run = reader->runs.items[number];
    if (run.count == 0)
        return true;
    SkClip *clip = add_clip(reader->model, run_names[number]);
    bool moves_legs = number < FIRST_TORSO_RUN || number >= FIRST_LEGS_RUN;
    bool moves_torso = number < FIRST_LEGS_RUN;
    return (!moves_legs || animate_piece(reader, clip, &reader->pieces[SK_MD3_LEGS], run)) &&
           (!moves_torso || animate_piece(reader, clip, &reader->pieces[SK_MD3_TORSO], run));
}

bool sk_md3_add_clips(SkMd3Reader *reader)
{
    bool ok = true;
    for (size_t i = 0; ok && i < reader->runs.count; i++)
        ok = add_run(reader, i);
    SkMd3Run all = {0, reader->pieces[0].file.frame_count, true, USUAL_FRAMES_PER_SECOND};
    if (reader->runs.count > 0 || all.count < 2)
        return ok;
    SkClip *clip = add_clip(reader->model, "frames");
    for (uint32_t i = 0; ok && i < reader->piece_count; i++)
        ok = animate_piece(reader, clip, &reader->pieces[i], all);
    return ok;
}
