#include "tests/editor/desk.h"

#include "editor/model/log.h"
#include "editor/model/properties.h"
#include "script/export.h"
#include "script/load.h"

#define PRELUDE                                                                  \
    "local function add(target, name, values)\n"                                 \
    "  _ENV[name] = skGen(target) skBind(target, _ENV[name])\n"                  \
    "  for key, value in pairs(values or {}) do\n"                               \
    "    local is_list = type(value) == 'table' and #value > 0\n"                \
    "    skParameter(target, key, table.unpack(is_list and value or {value}))\n" \
    "  end\n"                                                                    \
    "end\n"

static int ask(void *user, const EdQuestion *question)
{
    Desk *desk = user;
    desk->question = question->name;
    if (sk_equal(question->name, "error"))
        desk->error = test_format("%s", question->text);
    for (int i = 0; i < ED_MAX_ANSWERS && desk->answer; i++) {
        if (sk_equal(question->answers[i], desk->answer))
            return i;
    }
    return ED_CANCELLED;
}

static const char *pick_file(void *user, const EdFilePick *pick)
{
    (void)pick;
    return ((Desk *)user)->file;
}

static const char *read_clipboard(void *user)
{
    return ((Desk *)user)->clipboard;
}

static void write_clipboard(void *user, const char *text)
{
    ((Desk *)user)->clipboard = test_format("%s", text);
}

Desk *desk_start(const char *path)
{
    Desk *desk = SK_NEW(Desk, 1);
    desk->question = desk->error = "";
    EdEditorDef def = {
        .host = {.ask = ask,
                 .pick_file = pick_file,
                 .read_clipboard = read_clipboard,
                 .write_clipboard = write_clipboard,
                 .user = desk},
        .settings_folder = test_path("settings"),
        .samples_folder = test_path("samples"),
        .projects_folder = test_path("documents"),
    };
    desk->editor = ed_editor_create(&def);
    desk->viewport = ed_viewport_create(desk->editor);
    ed_viewport_resize(desk->viewport, 800, 600, 1);
    ed_start(desk->editor, path);
    return desk;
}

const char *desk_write_scene(const char *name, const char *script)
{
    const char *path = test_path(name);
    const char *text = test_format(PRELUDE "%s", script);
    SkReport report = {0};
    SkScene *scene = sk_script_load_text(text, strlen(text), path, &(SkScriptHost){0}, &report);
    ck_assert_msg(scene, "%s", report.problems.count ? report.problems.items[0].message : "");
    ck_assert(sk_script_save(scene, path, NULL));
    sk_scene_destroy(scene);
    sk_report_release(&report);
    return path;
}

const char *desk_copy(const char *source, const char *name)
{
    size_t size = 0;
    const char *bytes = test_read(test_source_path(source), &size);
    return test_write_bytes(name, bytes, size);
}

Desk *desk_open(const char *script)
{
    test_write("game/project.json", "{\"start_scene\": \"scenes/main.lua\"}");
    desk_copy("projects/lantern/models/cylinder.glb", "game/models/cylinder.glb");
    Desk *desk = desk_start(desk_write_scene("game/scenes/main.lua", script));
    ck_assert_str_eq(desk->error, "");
    return desk;
}

void desk_close(Desk *desk)
{
    ed_viewport_destroy(desk->viewport);
    ed_editor_destroy(desk->editor);
    free(desk);
}

/* A node, or else any other object. */
static SkId named(const Desk *desk, const char *name)
{
    SkScene *scene = ed_scene(desk->editor);
    SkId id = sk_scene_find_name(scene, name);
    for (size_t i = 0; sk_id_is_none(id) && i < sk_scene_slot_count(scene); i++) {
        SkId other = sk_scene_id_at(scene, i);
        if (sk_scene_has(scene, other) && sk_equal(sk_scene_name(scene, other), name))
            id = other;
    }
    return id;
}

bool desk_has(const Desk *desk, const char *name)
{
    return !sk_id_is_none(named(desk, name));
}

SkId desk_find(const Desk *desk, const char *name)
{
    ck_assert_msg(desk_has(desk, name), "there is no '%s' in\n%.900s", name, desk_export(desk));
    return named(desk, name);
}

void desk_select(const Desk *desk, const char *names)
{
    ed_select_none(desk->editor);
    while (*names) {
        int length = (int)strcspn(names, " ");
        ed_select(desk->editor, desk_find(desk, test_format("%.*s", length, names)), ED_SELECT_ADD);
        names += length + (names[length] == ' ');
    }
}

const char *desk_selection(const Desk *desk)
{
    const SkIdList *selection = ed_selection(desk->editor);
    const char *names = "";
    for (size_t i = 0; i < selection->count; i++)
        names = test_format("%s%s%s", names, i ? " " : "",
                            sk_scene_name(ed_scene(desk->editor), selection->items[i]));
    return names;
}

void desk_run(const Desk *desk, const char *action)
{
    ck_assert_msg(ed_run_action(desk->editor, action), "%s failed: %s", action, desk->error);
}

const SkProperty *desk_row(const Desk *desk, const char *property)
{
    const SkTarget *target = sk_scene_target(ed_scene(desk->editor), ed_primary(desk->editor));
    const SkProperty *row = sk_target_find_property(target, property, NULL);
    ck_assert_ptr_nonnull(row);
    return row;
}

void desk_type(const Desk *desk, const char *property, const char *text)
{
    SkError err = {""};
    ck_assert_msg(
        ed_property_type(desk->editor, desk_row(desk, property), ED_ALL_COMPONENTS, text, &err),
        "%s", err.message);
}

static const char *take_text(SkText *text)
{
    const char *kept = test_format("%s", sk_text_string(text));
    sk_text_release(text);
    return kept;
}

const char *desk_value(const Desk *desk, const char *name, const char *property)
{
    const SkScene *scene = ed_scene(desk->editor);
    SkId id = desk_find(desk, name);
    const SkProperty *row = sk_target_find_property(sk_scene_target(scene, id), property, NULL);
    SkText text = {0};
    ed_describe_value(scene, row, sk_scene_get(scene, id, row), &text);
    return take_text(&text);
}

vec3s desk_world_position(const Desk *desk, const char *name)
{
    return sk_world_transform(ed_world(desk->editor), desk_find(desk, name)).position;
}

const char *desk_export(const Desk *desk)
{
    SkText text = {0};
    sk_script_export(ed_scene(desk->editor), &text);
    return take_text(&text);
}

const char *desk_log(const Desk *desk)
{
    SkText text = {0};
    for (size_t i = 0; i < ed_message_count(desk->editor); i++)
        sk_text_printf(&text, "%s\n", ed_message_at(desk->editor, i)->text);
    return take_text(&text);
}

size_t desk_steps(const Desk *desk)
{
    return sk_history_position(ed_history(desk->editor));
}

/* The mouse. */

typedef struct Search {
    const char *name;
    bool is_found;
    vec2s pixel;
} Search;

static void match_landmark(void *user, const char *name, vec2s pixel)
{
    Search *search = user;
    if (sk_equal(name, search->name))
        *search = (Search){search->name, true, pixel};
}

static Search search_landmarks(const Desk *desk, const char *name)
{
    Search search = {.name = name};
    ed_viewport_landmarks(desk->viewport, match_landmark, &search);
    return search;
}

bool desk_has_landmark(const Desk *desk, const char *name)
{
    return search_landmarks(desk, name).is_found;
}

vec2s desk_landmark(const Desk *desk, const char *name)
{
    Search search = search_landmarks(desk, name);
    ck_assert_msg(search.is_found, "%s is not in the picture", name);
    return search.pixel;
}

static EdLens lens_of(const Desk *desk)
{
    return ed_viewport_lens(desk->viewport, ed_viewport_active_pane(desk->viewport));
}

vec2s desk_pixel_of(const Desk *desk, vec3s point)
{
    EdLens lens = lens_of(desk);
    vec2s pixel;
    ck_assert(ed_lens_project(&lens, point, &pixel));
    return pixel;
}

EdRequest desk_mouse(Desk *desk, EdMouseAction action, EdButton button, vec2s pixel,
                     unsigned modifiers)
{
    EdMouse mouse = {action, pixel, glms_vec2_sub(pixel, desk->pointer), button, modifiers, 0};
    desk->pointer = pixel;
    return ed_viewport_mouse(desk->viewport, &mouse);
}

void desk_begin_drag(Desk *desk, vec2s from, vec2s to, unsigned modifiers)
{
    const int moves = 6;
    desk_mouse(desk, ED_MOUSE_MOVE, ED_BUTTON_NONE, from, modifiers);
    desk_mouse(desk, ED_MOUSE_DOWN, ED_BUTTON_LEFT, from, modifiers);
    for (int i = 1; i <= moves; i++)
        desk_mouse(desk, ED_MOUSE_MOVE, ED_BUTTON_NONE,
                   glms_vec2_lerp(from, to, (float)i / (float)moves), modifiers);
}

void desk_drag(Desk *desk, vec2s from, vec2s to, unsigned modifiers)
{
    desk_begin_drag(desk, from, to, modifiers);
    desk_mouse(desk, ED_MOUSE_UP, ED_BUTTON_LEFT, to, modifiers);
}

void desk_click(Desk *desk, vec2s pixel, unsigned modifiers)
{
    desk_drag(desk, pixel, pixel, modifiers);
}

vec2s desk_handle_after(const Desk *desk, const char *handle, vec3s origin, vec3s offset)
{
    EdLens lens = lens_of(desk);
    vec3s axis = glms_vec3_normalize(offset);
    vec3s normal =
        glms_vec3_normalize(glms_vec3_cross(axis, glms_vec3_cross(lens.view.forward, axis)));
    vec3s grabbed;
    ck_assert(ed_lens_meet_plane(&lens, desk_landmark(desk, handle), origin, normal, &grabbed));
    return desk_pixel_of(desk, glms_vec3_add(grabbed, offset));
}
