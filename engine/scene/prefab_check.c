/* What is amiss with a scene's instances. Whatever is reported here is still kept on export. */
#include "scene/store.h"

#include "scene/targets/instance.h"

static void check_overrides(const SkScene *scene, SkId instance, SkReport *report)
{
    const SkProperty *row = sk_instance_overrides_row();
    const SkList *list = sk_scene_get(scene, instance, row).list;
    for (size_t i = 0; i < sk_list_count(list); i++) {
        SkError err;
        if (!sk_override_check(scene, instance, &list->items[i], &err))
            sk_report_add(report, SK_WARNING, sk_scene_where(scene, instance, row),
                          "an override of '%s' has no effect: %s", sk_scene_name(scene, instance),
                          err.message);
    }
}

static void check_stand_ins(const SkScene *scene, SkId instance, SkReport *report)
{
    const SkSlot *slots = scene->slots.items;
    for (uint32_t part = slots[instance.index].next_part; part; part = slots[part].next_part) {
        if (!slots[part].is_stand_in || !slots[part].first_child)
            continue;
        SkId guest = sk_slot_id(scene, slots[part].first_child);
        sk_report_add(report, SK_WARNING, sk_scene_where(scene, guest, NULL),
                      "'%s' hangs on the part '%s', which the prefab of '%s' does not have",
                      sk_scene_name(scene, guest),
                      sk_part_inner_key(scene, sk_slot_id(scene, part)),
                      sk_scene_name(scene, instance));
    }
}

static void check_instance(const SkScene *scene, SkId instance, SkReport *report)
{
    const char *path = sk_scene_get(scene, instance, sk_instance_prefab_row()).text;
    SkWhere where = sk_scene_where(scene, instance, sk_instance_prefab_row());
    SkError err;
    if (!path)
        return;
    if (!sk_instance_prefab(scene, instance, &err)) {
        sk_report_add(report, SK_WARNING, where, "the prefab '%s' of '%s' is left empty: %s", path,
                      sk_scene_name(scene, instance), err.message);
    } else if (scene->slots.items[instance.index].is_overfull) {
        sk_report_add(report, SK_ERROR, where,
                      "the prefab '%s' would pass the limit of 1,000,000 nodes or of 1,000 levels "
                      "of depth",
                      path);
    } else {
        check_overrides(scene, instance, report);
        check_stand_ins(scene, instance, report);
    }
}

void sk_scene_check_prefabs(const SkScene *scene, SkReport *report)
{
    for (size_t index = 0; index < scene->slots.count; index++) {
        if (sk_is_authors_instance(scene, sk_scene_id_at(scene, index)))
            check_instance(scene, sk_scene_id_at(scene, index), report);
    }
}
