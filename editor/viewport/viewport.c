#include "editor/model/gesture.h"
#include "editor/model/log.h"
#include "editor/model/selection.h"
#include "editor/viewport/actions/actions.h"
#include "editor/viewport/physics/wires.h"
#include "editor/viewport/sculpting.h"
#include "editor/viewport/state.h"
#include "game/actors/player.h"
#include "game/gui/gui.h"
#include "game/network/network.h"

EdEditor *ed_viewport_editor(const EdViewport *viewport)
{
    return viewport->editor;
}

EdTimeline *ed_viewport_timeline(EdViewport *viewport)
{
    return &viewport->timeline;
}

EdPlay *ed_viewport_play(EdViewport *viewport)
{
    return &viewport->play;
}

EdAnimator *ed_viewport_animator(const EdViewport *viewport)
{
    return viewport->animator;
}

void ed_viewport_listen(EdViewport *viewport, EdViewportFn *listener, void *user)
{
    SK_PUSH(&viewport->listeners, (EdViewportListener){listener, user});
}

void ed_viewport_unlisten(EdViewport *viewport, EdViewportFn *listener, void *user)
{
    for (size_t i = viewport->listeners.count; i-- > 0;) {
        EdViewportListener entry = viewport->listeners.items[i];
        if (entry.call == listener && entry.user == user)
            SK_REMOVE(&viewport->listeners, i);
    }
}

void ed_viewport_invalidate(EdViewport *viewport)
{
    ed_animator_follow(viewport->animator);
    for (size_t i = 0; i < viewport->listeners.count; i++)
        viewport->listeners.items[i].call(viewport->listeners.items[i].user);
}

bool ed_viewport_is_animating(EdViewport *viewport)
{
    return !ed_is_held(viewport->editor) &&
           (ed_tools_are_animating(viewport) || ed_timeline_is_busy(&viewport->timeline));
}

static void answer_game(EdViewport *viewport)
{
    SkGuiRequest request = sk_gui_take_request(ed_world(viewport->editor));
    if (request == SK_REQUEST_NONE || !viewport->play.is_playing)
        return;
    if (request == SK_REQUEST_QUIT)
        ed_viewport_set_playing(viewport, false);
    else
        ed_log(viewport->editor, ED_MESSAGE_NOTE,
               "The game opens the player's own menu here. Play > Run in Player shows it.");
}

void ed_viewport_advance(EdViewport *viewport, double seconds)
{
    ed_timeline_advance(&viewport->timeline, seconds);
    answer_game(viewport);
    /* The game may change its camera, or make one. */
    SkWorld *world = ed_world(viewport->editor);
    if (!ed_viewport_is_editable(viewport) && (!sk_id_is_none(viewport->panes[0].through) ||
                                               sk_player_pointer_use(world) != SK_POINTER_UNUSED))
        viewport->panes[0].through = sk_world_active_camera(world);
    ed_tools_advance(viewport, seconds);
    ed_viewport_invalidate(viewport);
}

int ed_viewport_option(const EdViewport *viewport, EdOption option)
{
    return viewport->options[option];
}

void ed_viewport_set_option(EdViewport *viewport, EdOption option, int value)
{
    /* Another use of the mouse ends building. */
    if (option == ED_OPTION_GIZMO ||
        (value && (option == ED_OPTION_PICK_BONE || option == ED_OPTION_DRAW_ROUTE ||
                   option == ED_OPTION_POSE)))
        ed_viewport_set_option(viewport, ED_OPTION_BUILD, false);
    if (viewport->options[option] == value)
        return;
    viewport->options[option] = value;
    ed_option_save(viewport->editor, option, value);
    if (option == ED_OPTION_FOUR_VIEWS) {
        ed_tools_cancel(viewport);
        ed_panes_lay_out(viewport);
    } else if (option == ED_OPTION_BUILD) {
        ed_tools_cancel(viewport);
    } else if (option == ED_OPTION_FOLLOW) {
        viewport->followed = SK_NO_ID;
        if (value)
            ed_viewport_frame_selection(viewport);
    } else if (option == ED_OPTION_ISOLATE) {
        viewport->isolated.count = 0;
        if (value)
            ed_selected_roots(viewport->editor, &viewport->isolated);
        ed_isolation_apply(viewport);
    }
    ed_viewport_invalidate(viewport);
}

/* The selection. */

const SkIdList *ed_viewport_movable(EdViewport *viewport)
{
    SkIdList *movable = &viewport->movable;
    if (!viewport->movable_is_stale)
        return movable;
    viewport->movable_is_stale = false;
    movable->count = 0;
    ed_selected_roots(viewport->editor, movable);
    size_t count = 0;
    for (size_t i = 0; i < movable->count; i++) {
        if (!ed_inherits_flag(viewport->editor, movable->items[i], ED_LOCKED) &&
            sk_id_is_none(sk_widget_root(ed_scene(viewport->editor), movable->items[i])))
            movable->items[count++] = movable->items[i];
    }
    movable->count = count;
    return movable;
}

EdGizmo ed_viewport_gizmo(EdViewport *viewport)
{
    const SkIdList *nodes = ed_viewport_movable(viewport);
    SkWorld *world = ed_world(viewport->editor);
    EdGizmo gizmo = {.mode = ED_GIZMO_NONE, .axes = {GLMS_XUP, GLMS_YUP, GLMS_ZUP}};
    if (nodes->count == 0 || viewport->options[ED_OPTION_BUILD] ||
        ed_viewport_is_sculpting(viewport) || viewport->options[ED_OPTION_PICK_BONE] ||
        viewport->options[ED_OPTION_DRAW_ROUTE] || viewport->options[ED_OPTION_POSE])
        return gizmo;

    gizmo.mode = (EdGizmoMode)viewport->options[ED_OPTION_GIZMO];
    SkBounds origins = sk_bounds_empty();
    for (size_t i = 0; i < nodes->count; i++)
        origins = sk_bounds_with_point(origins,
                                       glms_vec3(sk_world_matrix(world, nodes->items[i]).col[3]));
    gizmo.origin = sk_bounds_centre(origins);

    /* A node has no way to hold a scale along other axes than its own. */
    if (viewport->options[ED_OPTION_LOCAL_AXES] || gizmo.mode == ED_GIZMO_SCALE) {
        SkId primary = ed_primary(viewport->editor);
        if (!sk_scene_node(ed_scene(viewport->editor), primary))
            primary = SK_LAST(nodes);
        versors rotation = sk_world_transform(world, primary).rotation;
        for (int i = 0; i < 3; i++)
            gizmo.axes[i] = glms_quat_rotatev(rotation, gizmo.axes[i]);
    }
    return gizmo;
}

/* Playing. */

bool ed_viewport_is_editable(const EdViewport *viewport)
{
    return !viewport->play.is_playing || !viewport->timeline.is_running;
}

SkInputFeed *ed_viewport_input(EdViewport *viewport)
{
    return &viewport->input;
}

void ed_viewport_play_recording(EdViewport *viewport, SkRecording *recording)
{
    if (!viewport->play.is_playing)
        ed_viewport_set_playing(viewport, true);
    sk_recording_release(&viewport->input.recording);
    viewport->input.recording = *recording;
    *recording = (SkRecording){0};
    /* One with no end would never hand over. */
    SkRecording *taken = &viewport->input.recording;
    if (taken->length == UINT64_MAX)
        taken->length = taken->changes.count ? SK_LAST(&taken->changes).step + 1 : 0;
}

void ed_viewport_set_playing(EdViewport *viewport, bool is_playing)
{
    ed_tools_cancel(viewport);
    ed_stop_listening(viewport);
    if (is_playing) {
        viewport->options[ED_OPTION_POSE] = false;
        viewport->before_play = viewport->panes[0];
        ed_play_start(&viewport->play);
        sk_recording_release(&viewport->input.recording);
        viewport->input = (SkInputFeed){.is_live = true};
        sk_world_set_input(ed_world(viewport->editor), &viewport->input);
        sk_network_allow(ed_world(viewport->editor), NULL);
        viewport->panes[0].through = sk_world_active_camera(ed_world(viewport->editor));
    } else {
        ed_play_stop(&viewport->play);
        viewport->panes[0] = viewport->before_play;
    }
    ed_panes_lay_out(viewport);
    ed_timeline_restart(&viewport->timeline);
    ed_viewport_invalidate(viewport);
}

/* Events. */

static void open_document(EdViewport *viewport)
{
    viewport->movable_is_stale = true;
    ed_marked_rebuild(&viewport->marked, ed_scene(viewport->editor), ed_has_marker);
    ed_marked_rebuild(&viewport->unseen_shapes, ed_scene(viewport->editor), ed_is_unseen_shape);
    ed_panes_load(viewport);
    ed_timeline_restart(&viewport->timeline);
    if (viewport->renderer)
        sk_renderer_note_new_scene(viewport->renderer);
}

static void close_document(EdViewport *viewport)
{
    ed_stop_listening(viewport);
    ed_tools_cancel(viewport);
    if (viewport->play.is_playing) { /* Its world may be shown again, after a prefab. */
        viewport->play.is_playing = false;
        viewport->panes[0] = viewport->before_play;
        sk_world_set_mode(ed_world(viewport->editor), SK_WORLD_EDITING);
        sk_world_reload(ed_world(viewport->editor), ed_scene(viewport->editor));
        ed_panes_lay_out(viewport);
    }
    ed_play_forget(&viewport->play);
    ed_viewport_set_option(viewport, ED_OPTION_ISOLATE, false);
    ed_viewport_set_option(viewport, ED_OPTION_FOLLOW, false);
    ed_viewport_set_option(viewport, ED_OPTION_PICK_BONE, false);
    ed_viewport_set_option(viewport, ED_OPTION_DRAW_ROUTE, false);
    ed_viewport_set_option(viewport, ED_OPTION_POSE, false);
    ed_viewport_set_option(viewport, ED_OPTION_AUTO_KEY, false);
    viewport->faces.count = 0;
    viewport->drop = (EdDropTarget){0};
    ed_panes_save(viewport);
}

static void follow_change(EdViewport *viewport, const SkChange *change)
{
    viewport->is_framing = false;
    viewport->movable_is_stale |= change->kind != SK_CHANGE_SET;
    ed_marked_follow(&viewport->marked, ed_scene(viewport->editor), change);
    ed_marked_follow(&viewport->unseen_shapes, ed_scene(viewport->editor), change);
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    EdViewport *viewport = user;
    switch (event->kind) {
    case ED_EVENT_CHANGE:
        follow_change(viewport, event->change);
        return;
    case ED_EVENT_DOCUMENT_CLOSING:
        close_document(viewport);
        return;
    case ED_EVENT_DOCUMENT:
        open_document(viewport);
        break;
    case ED_EVENT_EDITED:
    case ED_EVENT_HISTORY:
        ed_tools_check(viewport);
        ed_timeline_correct(&viewport->timeline);
        break;
    case ED_EVENT_SELECTION:
        viewport->movable_is_stale = true;
        break;
    case ED_EVENT_FLAGS:
        viewport->movable_is_stale = true;
        ed_isolation_apply(viewport);
        break;
    case ED_EVENT_ASSETS:
        if (viewport->is_framing)
            ed_panes_frame(viewport, sk_world_scene_bounds(ed_world(editor)));
        ed_timeline_correct(&viewport->timeline);
        break;
    case ED_EVENT_DEBUG_STATE: /* A stop ends the animation, and going on starts it again. */
        break;
    case ED_EVENT_REVEAL:
        if (sk_scene_node(ed_scene(editor), event->object))
            ed_viewport_frame_selection(viewport);
        break;
    default:
        return;
    }
    ed_viewport_invalidate(viewport);
}

EdViewport *ed_viewport_create(EdEditor *editor)
{
    EdViewport *viewport = SK_NEW(EdViewport, 1);
    viewport->editor = editor;
    viewport->play.editor = editor;
    viewport->scale = 1;
    for (EdOption option = 0; option < ED_OPTION_COUNT; option++)
        viewport->options[option] = ed_option_load(editor, option);
    viewport->animator = ed_animator_create(viewport);
    ed_timeline_init(&viewport->timeline, editor);
    ed_tools_init(viewport);
    open_document(viewport);
    ed_viewport_add_actions(viewport);
    ed_set_spawn_point_source(editor, ed_panes_spawn_point, viewport);
    ed_listen(editor, on_editor_event, viewport);
    return viewport;
}

void ed_viewport_destroy(EdViewport *viewport)
{
    if (!viewport)
        return;
    SK_RELEASE(&viewport->listeners);
    close_document(viewport);
    ed_unlisten(viewport->editor, on_editor_event, viewport);
    ed_set_spawn_point_source(viewport->editor, NULL, NULL);
    ed_viewport_remove_actions(viewport);
    ed_animator_destroy(viewport->animator);
    ed_tools_release(viewport);
    sk_recording_release(&viewport->input.recording);
    ed_marked_release(&viewport->marked);
    ed_marked_release(&viewport->unseen_shapes);
    sk_overlay_release(&viewport->overlay);
    SK_RELEASE(&viewport->movable);
    SK_RELEASE(&viewport->faces);
    SK_RELEASE(&viewport->isolated);
    SK_RELEASE(&viewport->isolated_away);
    free(viewport);
}
