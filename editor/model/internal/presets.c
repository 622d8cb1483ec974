#include "editor/model/internal/presets.h"

#include "editor/model/internal/names.h"
#include "editor/model/internal/values.h"
#include "editor/model/properties.h"

const EdPreset ed_presets[] = {
    {.name = "box",
     .target = "shape",
     .label = "Box",
     .icon = "box",
     .lift = 0.5F,
     .values = {{"scale", "0.5"}}},
    {.name = "sphere",
     .target = "shape",
     .label = "Sphere",
     .icon = "sphere",
     .lift = 0.5F,
     .values = {{"type", "sphere"}, {"scale", "0.5"}}},
    {.name = "capsule",
     .target = "shape",
     .label = "Capsule",
     .icon = "capsule",
     .lift = 0.9F,
     .values = {{"type", "capsule"}, {"scale", "0.4, 0.4, 0.9"}}},
    {.name = "cylinder",
     .target = "shape",
     .label = "Cylinder",
     .icon = "cylinder",
     .lift = 0.5F,
     .values = {{"type", "cylinder"}, {"scale", "0.5"}}},
    {.name = "floor",
     .target = "shape",
     .label = "Floor",
     .icon = "box",
     .lift = -0.1F,
     .help = "A slab 10 m square, with its top at ground level.",
     .values = {{"scale", "5, 5, 0.1"}, {"color", "0.55, 0.55, 0.52"}}},
    {.name = "wall",
     .target = "shape",
     .label = "Wall",
     .icon = "box",
     .lift = 1.5F,
     .help = "A box 4 m long and 3 m high.",
     .values = {{"scale", "2, 0.1, 1.5"}, {"color", "0.8, 0.76, 0.68"}}},
    {.name = "trigger",
     .target = "shape",
     .label = "Trigger",
     .icon = "box",
     .lift = 1,
     .help = "A box that stops nothing, and tells what enters it.",
     .values = {{"is_trigger", "true"}, {"color", "1, 0.85, 0.3"}}},
    {.name = "dummy",
     .target = "shape",
     .label = "Dummy",
     .icon = "box",
     .is_attachment = true,
     .lift = 0.25F,
     .help = "A marker that never collides, and is drawn only while editing.",
     .values = {{"is_dummy", "true"}, {"visible", "false"}, {"scale", "0.25"}}},

    {.name = "hinge",
     .target = "joint",
     .label = "Hinge",
     .lift = 1,
     .help = "Lets the selected actor turn about one axis, as a door does.",
     .values = {{"has_limits", "true"}, {"angle_limits", "-90, 90"}}},
    {.name = "ball_joint",
     .target = "joint",
     .label = "Ball joint",
     .lift = 1,
     .help = "Lets the selected actor turn every way about a point.",
     .values = {{"type", "ball"}}},
    {.name = "slider",
     .target = "joint",
     .label = "Slider",
     .lift = 1,
     .help = "Lets the selected actor move along one axis.",
     .values = {{"type", "slider"}, {"has_limits", "true"}}},
    {.name = "fixed_joint",
     .target = "joint",
     .label = "Fixed joint",
     .lift = 1,
     .help = "Holds the selected actor fast, until a force breaks it.",
     .values = {{"type", "fixed"}}},
    {.name = "cloth", .target = "cloth", .label = "Cloth", .is_attachment = true, .lift = 2.5F},
    {.name = "rope", .target = "rope", .label = "Rope", .is_attachment = true, .lift = 2.5F},

    {.name = "terrain",
     .target = "terrain",
     .label = "Terrain",
     .lift = -8,
     .help = "Flat ground 128 m square, to sculpt with the brushes of Window > Terrain.",
     .values = {{"blank_height", "0.25"}}},

    {.name = "fire",
     .target = "emitter",
     .label = "Fire",
     .is_attachment = true,
     .help = "An emitter of flames that rise whichever way it points.",
     .values = {{"scale", "0.25"},
                {"color", "1, 0.45, 0.1"},
                {"emitting_rate", "70"},
                {"lifetime", "0.6"},
                {"emitting_velocity", "0.4"},
                {"random_angle", "30"},
                {"gravity", "0, 0, 2"}}},
    {.name = "smoke",
     .target = "emitter",
     .label = "Smoke",
     .is_attachment = true,
     .values = {{"scale", "0.5"},
                {"color", "0.35"},
                {"blend", "alpha"},
                {"emitting_rate", "12"},
                {"lifetime", "3"},
                {"emitting_velocity", "0.4"},
                {"random_angle", "20"},
                {"gravity", "0, 0, 0.2"}}},
    {.name = "sparks",
     .target = "emitter",
     .label = "Sparks",
     .is_attachment = true,
     .values = {{"type", "line"},
                {"scale", "0.06"},
                {"color", "1, 0.75, 0.3"},
                {"emitting_rate", "60"},
                {"lifetime", "0.8"},
                {"emitting_velocity", "3"},
                {"random_angle", "40"},
                {"gravity", "0, 0, -9.81"}}},
    {.name = "emitter",
     .target = "emitter",
     .label = "Emitter",
     .is_attachment = true,
     .values = {{"random_angle", "15"}}},

    {.name = "point_light",
     .target = "light",
     .label = "Point light",
     .is_attachment = true,
     .lift = 2,
     .values = {{"color", "1, 0.9, 0.75"}, {"intensity", "2"}}},
    {.name = "spot_light",
     .target = "light",
     .label = "Spot light",
     .is_attachment = true,
     .lift = 3,
     .values = {{"type", "spot"}, {"intensity", "3"}}},
    {.name = "sun",
     .target = "light",
     .label = "Sun",
     .lift = 4,
     .help = "A directional light that casts shadows.",
     .values = {{"type", "directional"},
                {"rotation", "45, 0, 30"},
                {"color", "1, 0.96, 0.88"},
                {"casts_shadow", "true"}}},

    {.name = "camera", .target = "camera", .label = "Camera", .lift = 1.7F},
    {.name = "spawn", .target = "spawn", .label = "Spawn Point"},
    {.name = "route", .target = "route", .label = "Route"},
    {.name = "waypoint", .target = "waypoint", .label = "Waypoint"},
    {.name = "room",
     .target = "room",
     .label = "Room",
     .lift = 1.5F,
     .values = {{"scale", "4, 4, 1.5"}}},
    {.name = "portal",
     .target = "portal",
     .label = "Portal",
     .lift = 1.1F,
     .values = {{"scale", "0.6, 1, 1.1"}}},

    {.name = "wire", .target = "wire", .label = "Wire", .is_attachment = true},

    {.name = "car", .target = "vehicle", .label = "Car"},
    {.name = "trailer", .target = "vehicle", .label = "Trailer", .values = {{"type", "trailer"}}},
    {.name = "tank",
     .target = "vehicle",
     .label = "Tank",
     .values =
         {{"type", "tank"}, {"top_speed", "12"}, {"reverse_speed", "5"}, {"acceleration", "4"}}},
    {.name = "helicopter",
     .target = "vehicle",
     .label = "Helicopter",
     .values = {{"type", "helicopter"}}},

    {.name = "bloom", .target = "post", .label = "Bloom", .values = {{"type", "bloom"}}},
    {.name = "ssao", .target = "post", .label = "Ambient occlusion", .values = {{"type", "ssao"}}},
    {.name = "tone_map", .target = "post", .label = "Tone map", .values = {{"type", "tone_map"}}},
    {.name = "color_grade",
     .target = "post",
     .label = "Colour grade",
     .values = {{"type", "color_grade"}}},
    {.name = "radial_blur",
     .target = "post",
     .label = "Radial blur",
     .values = {{"type", "radial_blur"}}},
    {.name = "fxaa", .target = "post", .label = "Anti-aliasing", .values = {{"type", "fxaa"}}},
    {.name = "custom_post",
     .target = "post",
     .label = "Custom shader",
     .values = {{"type", "custom"}}},
    {0},
};

bool ed_find_preset(const char *name, EdPreset *preset, SkError *err)
{
    const EdPreset *found = NULL;
    for (const EdPreset *row = ed_presets; row->name; row++) {
        if (sk_equal(row->name, name) || (!found && sk_equal(row->target, name)))
            found = row;
    }
    if (found) {
        *preset = *found;
        return true;
    }
    const SkTarget *target = sk_target_find(name, err);
    if (target)
        *preset = (EdPreset){.name = target->name, .target = target->name, .label = target->label};
    return target != NULL;
}

static bool set_value(SkScene *scene, SkId id, EdPresetValue typed, SkError *err)
{
    const SkProperty *row =
        sk_target_find_property(sk_scene_target(scene, id), typed.parameter, err);
    SkValue value = {0};
    return row && ed_parse_value(scene, row, ED_ALL_COMPONENTS, typed.text, &value, err) &&
           sk_scene_set(scene, id, row, value, err);
}

SkId ed_make_preset(SkScene *scene, const EdPreset *preset, SkId parent, SkError *err)
{
    const SkTarget *target = sk_target_find(preset->target, err);
    SkId id = target ? sk_scene_add(scene, target, NULL, parent, err) : SK_NO_ID;
    bool ok = !sk_id_is_none(id) && ed_name_uniquely(scene, id, preset->label, err);
    for (size_t i = 0; ok && i < ED_PRESET_MAX_VALUES && preset->values[i].parameter; i++)
        ok = set_value(scene, id, preset->values[i], err);
    return ok ? id : SK_NO_ID;
}
