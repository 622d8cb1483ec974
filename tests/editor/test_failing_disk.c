/* Each call by which a save changes the disk fails in turn. The linker sends those calls here
 * (--wrap, in tests/CMakeLists.txt). */
#include "core/file.h"
#include "core/random.h"
#include "editor/model/assets.h"
#include "editor/model/sculpt.h"
#include "tests/editor/desk.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#define MAIN "game/scenes/main.lua"

typedef enum Fault {
    FAULT_NONE,
    FAULT_ONCE,
    FAULT_FROM_THEN_ON, /* To the files, this is the same as a kill. */
} Fault;

static struct {
    Fault fault;
    int calls_until_fault;
} disk;

static bool fails(void)
{
    if (disk.fault == FAULT_NONE)
        return false;
    int left = disk.calls_until_fault--;
    if (left > 0 || (left < 0 && disk.fault == FAULT_ONCE))
        return false;
    errno = ENOSPC;
    return true;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names.
int __real_open(const char *path, int flags, mode_t mode);
ssize_t __real_write(int descriptor, const void *bytes, size_t length);
int __real_rename(const char *from, const char *to);
int __real_remove(const char *path);

int __wrap_open(const char *path, int flags, mode_t mode)
{
    return (flags & O_CREAT) && fails() ? -1 : __real_open(path, flags, mode);
}

/* Half of a write that fails reaches the file. */
ssize_t __wrap_write(int descriptor, const void *bytes, size_t length)
{
    if (!fails())
        return __real_write(descriptor, bytes, length);
    __real_write(descriptor, bytes, length / 2);
    return -1;
}

int __wrap_fdatasync(int descriptor)
{
    (void)descriptor;
    return fails() ? -1 : 0;
}

int __wrap_rename(const char *from, const char *to)
{
    return fails() ? -1 : __real_rename(from, to);
}

int __wrap_remove(const char *path)
{
    return fails() ? -1 : __real_remove(path);
}
// NOLINTEND(bugprone-reserved-identifier)

static void stroke(const Desk *desk, EdSculptMode mode)
{
    EdStroke made;
    ck_assert(ed_stroke_begin(desk->editor, &(EdSculpt){mode, 20, 1, 0.5F, 2}, &made, NULL));
    ed_stroke_dab(desk->editor, &made, VEC3(0, 0, 0));
    ed_gesture_commit(desk->editor, made.gesture);
}

static Desk *edit_a_scene(void)
{
    Desk *desk = desk_open("add('terrain', 'land', {resolution = 33})");
    desk_select(desk, "land");
    desk_type(desk, "position", "1, 2, 0");
    return desk;
}

static Desk *edit_a_hand_written_scene(void)
{
    Desk *desk = desk_start(test_write(MAIN, "crate = skGen('shape') -- Mine.\n"));
    desk_select(desk, "crate");
    desk_type(desk, "position", "1, 2, 0");
    desk->answer = "Overwrite";
    return desk;
}

static Desk *edit_new_maps(void)
{
    Desk *desk = edit_a_scene();
    stroke(desk, ED_SCULPT_RAISE);
    stroke(desk, ED_SCULPT_PAINT);
    return desk;
}

static Desk *edit_saved_maps(void)
{
    Desk *desk = edit_a_scene();
    stroke(desk, ED_SCULPT_RAISE);
    ck_assert(ed_save(desk->editor));
    desk_type(desk, "position", "2, 1, 0");
    stroke(desk, ED_SCULPT_RAISE);
    stroke(desk, ED_SCULPT_PAINT);
    return desk;
}

static Desk *use_a_model_in_two_scenes(void)
{
    const char *script = "add('mesh', 'pipe', {file = 'models/cylinder.glb'})";
    desk_write_scene("game/scenes/other.lua", script);
    return desk_open(script);
}

static bool save(Desk *desk)
{
    return ed_save(desk->editor);
}

static bool move_the_model(Desk *desk)
{
    SkError err;
    if (sk_file_info(test_path("game/models/pipe.glb"), NULL) ||
        ed_move_asset(desk->editor, "models/cylinder.glb", "models/pipe.glb", &err))
        return true;
    desk->error = test_format("%s", err.message);
    return false;
}

typedef struct Case {
    Desk *(*begin)(void);
    bool (*write)(Desk *desk);
} Case;

static const Case cases[] = {
    {edit_a_scene, save},    {edit_a_hand_written_scene, save},           {edit_new_maps, save},
    {edit_saved_maps, save}, {use_a_model_in_two_scenes, move_the_model},
};

/* The hashes of all that the cases write, with 0 for a file that is not there. */
static const char *files_now(void)
{
    static const char *const names[] = {MAIN,
                                        "game/scenes/terrain/land_height.png",
                                        "game/scenes/terrain/land_layers.png",
                                        "game/scenes/other.lua",
                                        "game/models/cylinder.glb",
                                        "game/models/pipe.glb"};
    const char *hashes = "";
    for (size_t i = 0; i < SK_COUNT(names); i++) {
        size_t size = 0;
        const char *path = test_path(names[i]);
        const char *bytes = sk_file_info(path, NULL) ? test_read(path, &size) : NULL;
        hashes = test_format("%s %" PRIx64, hashes, bytes ? sk_hash(bytes, size) : 0);
    }
    return hashes;
}

static bool write_with_fault(const Case *job, Desk *desk, Fault fault, int call)
{
    disk.fault = fault;
    disk.calls_until_fault = call;
    bool is_written = job->write(desk);
    disk.fault = FAULT_NONE;
    return is_written;
}

/* False once a case has too few calls for that. */
static bool fault_struck(void)
{
    return disk.calls_until_fault < 0;
}

/* Closes the desk. */
static const char *files_after_writing(const Case *job, Desk *desk)
{
    ck_assert_msg(job->write(desk), "%s", desk->error);
    const char *files = files_now();
    desk_close(desk);
    return files;
}

TEST_EACH(after_one_failed_write_the_old_files_stand, SK_COUNT(cases))
{
    const Case *job = &cases[_i];
    const char *new_files = files_after_writing(job, job->begin());
    int failures = 0;
    for (int call = 0; call == 0 || fault_struck(); call++) {
        test_empty_folder();
        Desk *desk = job->begin();
        const char *old_files = files_now();
        bool was_modified = ed_is_modified(desk->editor);
        bool is_written = write_with_fault(job, desk, FAULT_ONCE, call);
        ck_assert_msg(sk_equal(files_now(), is_written ? new_files : old_files), "call %d", call);
        ck_assert(ed_is_modified(desk->editor) == (was_modified && !is_written));
        if (!is_written)
            ck_assert_contains(desk->error, strerror(ENOSPC));
        failures += !is_written;
        ck_assert_str_eq(files_after_writing(job, desk), new_files);
    }
    ck_assert_int_ge(failures, 4);
}

TEST_EACH(a_save_cut_off_at_any_write_is_all_or_nothing_and_loses_no_edit, SK_COUNT(cases))
{
    const Case *job = &cases[_i];
    const char *new_files = files_after_writing(job, job->begin());
    for (int call = 0; call == 0 || fault_struck(); call++) {
        test_empty_folder();
        Desk *desk = job->begin();
        const char *old_files = files_now(), *answer = desk->answer;
        bool is_written = write_with_fault(job, desk, FAULT_FROM_THEN_ON, call);
        desk_close(desk);

        desk = desk_start(test_path(MAIN));
        ck_assert_msg(!*desk->question, "call %d asks %s", call, desk->question);
        ck_assert_msg(sk_equal(files_now(), new_files) ||
                          (!is_written && sk_equal(files_now(), old_files)),
                      "call %d", call);
        desk->answer = answer;
        ck_assert_msg(sk_equal(files_after_writing(job, desk), new_files), "call %d", call);
    }
}
