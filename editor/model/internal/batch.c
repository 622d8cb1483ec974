#include "editor/model/internal/batch.h"

#include "core/bytes.h"
#include "core/path.h"
#include "core/platform.h"
#include "core/random.h"
#include "editor/model/internal/disk.h"

#include <inttypes.h>

#define MAGIC "SKRENAME"
#define EXTENSION ".renames"

enum {
    PLAN_VERSION = 1,
    MAGIC_LENGTH = sizeof MAGIC - 1,
    MAX_PLAN_BYTES = 64 << 20,
};

bool ed_batch_save(EdBatch *batch, const char *path, const SkText *contents, SkError *err)
{
    SkFileInfo info;
    if (sk_file_info(path, &info) && info.is_read_only)
        return sk_fail(err, "cannot write '%s': it is read-only", path);
    char *temporary = sk_format("%s.%08" PRIx32 ".tmp", path, (uint32_t)sk_entropy());
    if (!sk_file_save(temporary, sk_text_string(contents), contents->length, err)) {
        free(temporary);
        return false;
    }
    SK_PUSH(&batch->renames, (EdRename){temporary, sk_strdup(path), true});
    /* Saves go ahead of the moves, whose folders they may lie in. */
    EdRename *renames = batch->renames.items;
    for (size_t i = batch->renames.count - 1; i > 0 && !renames[i - 1].is_temporary; i--) {
        EdRename move = renames[i - 1];
        renames[i - 1] = renames[i];
        renames[i] = move;
    }
    return true;
}

void ed_batch_move(EdBatch *batch, const char *from, const char *to)
{
    SK_PUSH(&batch->renames, (EdRename){sk_strdup(from), sk_strdup(to), false});
}

void ed_batch_release(EdBatch *batch)
{
    for (size_t i = 0; i < batch->renames.count; i++) {
        EdRename *rename = &batch->renames.items[i];
        if (rename->is_temporary)
            sk_file_remove(rename->from, NULL);
        free(rename->from);
        free(rename->to);
    }
    SK_RELEASE(&batch->renames);
}

static bool write_plan(const EdBatch *batch, SkFile *file, SkError *err)
{
    SkText list = {0}, plan = {0};
    for (size_t i = 0; i < batch->renames.count; i++) {
        sk_put_string(&list, batch->renames.items[i].from);
        sk_put_string(&list, batch->renames.items[i].to);
    }
    sk_text_add(&plan, MAGIC);
    sk_put_u32(&plan, PLAN_VERSION);
    sk_put_u64(&plan, sk_hash(sk_text_string(&list), list.length));
    sk_text_add_bytes(&plan, sk_text_string(&list), list.length);
    bool is_written = sk_file_write(file, plan.data, plan.length, err) && sk_file_flush(file, err);
    sk_text_release(&list);
    sk_text_release(&plan);
    return is_written;
}

static bool move_file(const char *from, const char *to, SkError *err)
{
    return ed_make_folder_for(to, err) && sk_file_rename(from, to, err);
}

/* `replaced` holds what each save wrote over. */
static void take_back(const EdBatch *batch, const SkText *replaced, size_t count)
{
    while (count-- > 0) {
        const EdRename *rename = &batch->renames.items[count];
        if (!rename->is_temporary)
            sk_file_rename(rename->to, rename->from, NULL);
        else if (replaced[count].data)
            sk_file_save(rename->to, replaced[count].data, replaced[count].length, NULL);
        else
            sk_file_remove(rename->to, NULL);
    }
}

static bool make_renames(const EdBatch *batch, SkError *err)
{
    size_t count = batch->renames.count, done = 0;
    SkText *replaced = SK_NEW(SkText, count);
    for (; done < count; done++) {
        const EdRename *rename = &batch->renames.items[done];
        bool replaces = rename->is_temporary && sk_file_info(rename->to, NULL);
        if ((replaces && !sk_file_read(rename->to, ED_MAX_SCRIPT_BYTES, &replaced[done], err)) ||
            !move_file(rename->from, rename->to, err))
            break;
    }
    if (done < count)
        take_back(batch, replaced, done);
    for (size_t i = 0; i < count; i++)
        sk_text_release(&replaced[i]);
    free(replaced);
    return done == count;
}

bool ed_batch_commit(EdBatch *batch, const char *recovery_folder, SkError *err)
{
    if (!sk_folder_make(recovery_folder, err))
        return false;
    char *path = sk_format("%s/%016" PRIx64 EXTENSION, recovery_folder, sk_entropy());
    SkFile *plan = sk_file_open(path, SK_FILE_APPEND_LOCKED, err);
    bool is_done = plan && write_plan(batch, plan, err) && make_renames(batch, err);
    if (plan) {
        sk_file_close(plan);
        sk_file_remove(path, NULL);
    }
    free(path);
    return is_done;
}

/* False if the bytes are no whole plan that this version knows. One that is cut off was never
 * begun. A save's plan (core/file_set.h) has the same name and header but no hash, and must be left
 * for when its scene is opened. */
static bool follow_plan(const SkText *bytes)
{
    SkReader reader = sk_reader(bytes->data, bytes->length);
    const void *magic = sk_take_bytes(&reader, MAGIC_LENGTH);
    if (!magic || memcmp(magic, MAGIC, MAGIC_LENGTH) != 0 || sk_take_u32(&reader) > PLAN_VERSION)
        return false;
    uint64_t hash = sk_take_u64(&reader);
    if (reader.failed || hash != sk_hash(reader.next, reader.left))
        return false;
    while (reader.left > 0 && !reader.failed) {
        const char *from = sk_take_string(&reader);
        const char *to = sk_take_string(&reader);
        if (!reader.failed && sk_file_info(from, NULL))
            move_file(from, to, NULL);
    }
    return true;
}

static void finish_plan(const char *path)
{
    SkFile *file = sk_file_open(path, SK_FILE_APPEND_LOCKED, NULL);
    if (!file)
        return;
    uint64_t size = sk_file_size(file);
    SkText bytes = {0};
    bool is_followed = size <= MAX_PLAN_BYTES &&
                       sk_file_read_at(file, 0, sk_text_extend(&bytes, size), size, NULL) &&
                       follow_plan(&bytes);
    sk_text_release(&bytes);
    sk_file_close(file);
    if (is_followed)
        sk_file_remove(path, NULL);
}

void ed_batch_finish_interrupted(const char *recovery_folder)
{
    SkFolderList entries = {0};
    sk_folder_list(recovery_folder, &entries, NULL);
    for (size_t i = 0; i < entries.count; i++) {
        if (!sk_equal(sk_path_extension(entries.items[i].name), EXTENSION))
            continue;
        char *path = sk_path_join(recovery_folder, entries.items[i].name);
        finish_plan(path);
        free(path);
    }
    sk_folder_list_release(&entries);
}
