/* From the scene's nodes to a list of widgets. */
#include "game/gui/state.h"

typedef struct Gathering {
    SkWorld *world;
    SkWidgets *widgets;
    const SkView *view;
    vec2s picture;
    SkId only;
} Gathering;

static bool is_shown(const Gathering *gathering, SkId id)
{
    const SkScene *scene = sk_world_scene(gathering->world);
    if (sk_id_is_none(gathering->only))
        return sk_world_is_shown(gathering->world, id);
    if (sk_id_equal(id, gathering->only) || sk_scene_is_ancestor(scene, id, gathering->only))
        return true;
    return sk_scene_node(scene, id)->visible;
}

/* False if the node is behind the camera. */
static bool project(const Gathering *gathering, SkId node, vec2s *pixel)
{
    const SkView *view = gathering->view;
    vec2s size = gathering->picture;
    mat4s matrix = glms_mat4_mul(sk_view_projection(view, size.x / size.y), sk_view_matrix(view));
    vec4s clip =
        glms_mat4_mulv(matrix, glms_vec4(sk_world_transform(gathering->world, node).position, 1));
    if (!(clip.w > 1e-3F))
        return false;
    *pixel = (vec2s){{(1 + clip.x / clip.w) * size.x / 2, (1 - clip.y / clip.w) * size.y / 2}};
    return true;
}

/* False if it is left out, and so are the widgets under it. */
static bool add(const Gathering *gathering, size_t parent, SkId id, const SkWidgetNode *node)
{
    const SkScene *scene = sk_world_scene(gathering->world);
    bool is_following = gathering->view && sk_scene_has(scene, node->follow);
    vec2s followed = {0};
    if (is_following && !project(gathering, node->follow, &followed))
        return false;
    /* What it followed has been deleted. */
    if (!sk_id_is_none(node->follow) && !sk_scene_has(scene, node->follow) &&
        sk_world_mode(gathering->world) == SK_WORLD_PLAYING)
        return false;
    SkWidgetKind kind = sk_widget_kind(sk_scene_target(scene, id));
    sk_widgets_add(gathering->widgets, parent, kind, id, node);
    SkWidget *widget = &SK_LAST(&gathering->widgets->all);
    widget->is_following = is_following;
    widget->followed = followed;
    if (kind == SK_WIDGET_IMAGE)
        widget->image = sk_widget_file(gathering->world, kind, id);
    else
        widget->font = sk_widget_file(gathering->world, kind, id);
    return true;
}

/* The nearest widget above a node, which is the last one added or one above that. */
static size_t find_parent(const Gathering *gathering, SkId id)
{
    const SkScene *scene = sk_world_scene(gathering->world);
    do
        id = sk_scene_parent(scene, id);
    while (!sk_widget_node(scene, id));
    const SkWidget *all = gathering->widgets->all.items;
    size_t parent = gathering->widgets->all.count - 1;
    while (!sk_id_equal(all[parent].id, id))
        parent = all[parent].parent;
    return parent;
}

/* A `gui` under another is a root of its own. */
static void add_root(const Gathering *gathering, SkId root)
{
    const SkScene *scene = sk_world_scene(gathering->world);
    add(gathering, SK_NO_WIDGET, root, sk_widget_node(scene, root));
    for (SkId id = sk_scene_walk(scene, root, root); !sk_id_is_none(id);) {
        const SkWidgetNode *node = sk_widget_node(scene, id);
        bool is_root = sk_scene_target(scene, id) == &sk_widget_targets[SK_WIDGET_ROOT];
        bool enters = !is_root && is_shown(gathering, id) &&
                      (!node || add(gathering, find_parent(gathering, id), id, node));
        id = (enters ? sk_scene_walk : sk_scene_walk_past)(scene, id, root);
    }
}

const SkWidgets *sk_gui_arrange(SkWorld *world, const SkView *view, vec2s picture, SkId only)
{
    SkGui *gui = sk_gui_of(world);
    Gathering gathering = {world, &gui->widgets, view, picture, only};
    gui->widgets.all.count = 0;
    sk_gui_list_roots(world, &gui->roots);
    SkId only_root = sk_widget_root(sk_world_scene(world), only);
    for (size_t i = 0; i < gui->roots.count; i++) {
        SkId root = gui->roots.items[i];
        if (sk_id_is_none(only) ? sk_world_is_shown(world, root) : sk_id_equal(root, only_root))
            add_root(&gathering, root);
    }
    sk_chat_add_widgets(world);
    sk_widgets_lay_out(&gui->widgets, picture);
    return &gui->widgets;
}
