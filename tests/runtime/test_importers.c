/* Through skene, since only a real program gives assimp its worker process. */
#include "tests/runtime/cli.h"

#include "core/file.h"
#include "tests/support/rig.h"

static cJSON *dump_model(const char *file, const char *settings, const char *time)
{
    test_write("scene.lua",
               test_format("skBind('mesh', skGen('mesh')) skParameter('mesh', 'file', '%s') %s",
                           file, settings));
    Outcome outcome = SKENE("dump", "scene.lua", "--time", time);
    ck_assert_msg(!strstr(outcome.errors, "warning"), "%.900s", outcome.errors);
    return json_of(outcome);
}

static void assert_top_corner(cJSON *dump, float x, float y, float z)
{
    ck_assert_float_eq_tol(number_at(dump, "nodes/0/bounds/1/0"), x, 1e-4F);
    ck_assert_float_eq_tol(number_at(dump, "nodes/0/bounds/1/1"), y, 1e-4F);
    ck_assert_float_eq_tol(number_at(dump, "nodes/0/bounds/1/2"), z, 1e-4F);
    cJSON_Delete(dump);
}

static const char quad[] = "v 0 0 0\r\n  v 1 0 0\r\nv 1 2 0\r\nv 0 2 0\r\nf 1 2 3 4";

TEST(an_obj_quad_stands_upright_as_two_triangles)
{
    test_write("quad.obj", quad);
    cJSON *dump = dump_model("QUAD.OBJ", "", "0");
    ck_assert_float_eq(number_at(dump, "nodes/0/triangles"), 2);
    assert_top_corner(dump, 1, 0, 2);
}

static const struct {
    const char *axis;
    float corner[3];
} up_axes[] = {{"Z_UP", {1, 2, 0}}, {"Y_UP", {1, 0, 2}}};

TEST_EACH(collada_keeps_its_unit_and_up_axis, SK_COUNT(up_axes))
{
    test_write(
        "triangle.dae",
        test_format(
            "<?xml version='1.0'?><COLLADA version='1.4.1'>"
            "<asset><unit meter='0.01'/><up_axis>%s</up_axis></asset>"
            "<library_geometries><geometry id='g'><mesh><source id='p'>"
            "<float_array id='a' count='9'>0 0 0 100 0 0 0 200 0</float_array>"
            "<technique_common><accessor source='#a' count='3' stride='3'><param name='X'/>"
            "<param name='Y'/><param name='Z'/></accessor></technique_common></source>"
            "<vertices id='v'><input semantic='POSITION' source='#p'/></vertices>"
            "<triangles count='1'><input semantic='VERTEX' source='#v' offset='0'/><p>0 1 2</p>"
            "</triangles></mesh></geometry></library_geometries>"
            "<library_visual_scenes><visual_scene id='s'><node id='n'>"
            "<instance_geometry url='#g'/></node></visual_scene></library_visual_scenes>"
            "<scene><instance_visual_scene url='#s'/></scene></COLLADA>",
            up_axes[_i].axis));
    const float *corner = up_axes[_i].corner;
    assert_top_corner(dump_model("triangle.dae", "", "0"), corner[0], corner[1], corner[2]);
}

static const char *collada_source(const char *id, const char *array, const char *items, int stride)
{
    int count = 1;
    for (const char *at = items; *at; at++)
        count += *at == ' ';
    return test_format("<source id='%s'><%s id='%s-a' count='%d'>%s</%s><technique_common>"
                       "<accessor source='#%s-a' count='%d' stride='%d'>"
                       "<param name='X' type='float'/></accessor>"
                       "</technique_common></source>",
                       id, array, id, count, items, array, id, count / stride, stride);
}

/* Keys of 0, 1, 4 and 9, a second apart. Joined by lines they give 1.75 at 1.25 s, and 2.95 at 1.65
 * s. */
static const struct {
    const char *kind, *semantic, *in, *out;
    int stride;
    const char *time;
    float x;
} collada_keys[] = {
    {"STEP", "UNUSED", "0 0 0 0", "0 0 0 0", 1, "1.65", 1},
    {"BEZIER", "IN_TANGENT", "0 0 0.8 1 1.8 4 2.8 9", "0.6 0 1.6 1 2.6 4 3 9", 2, "1.65", 2.5F},
    {"BEZIER", "IN_TANGENT", "0 1 4 9", "0 1 4 9", 1, "1.25", 1.46875F},
    {"HERMITE", "IN_TANGENT", "0 2 4 6", "0 2 4 6", 1, "1.25", 1.5625F},
    {"TCB", "UNUSED", "0 0 0 0", "0 0 0 0", 1, "1.25", 1.5625F},
    {"TCB", "TCB", "1 0 0 1 0 0 1 0 0 1 0 0", "0 0 0 0 0 0 0 0 0 0 0 0", 3, "1.25", 1.46875F},
};

TEST_EACH(collada_keys_keep_their_shape, SK_COUNT(collada_keys))
{
    const char *kind = collada_keys[_i].kind;
    test_write(
        "slide.dae",
        test_format(
            "<?xml version='1.0'?><COLLADA version='1.4.1'><asset><up_axis>Z_UP</up_axis></asset>"
            "<library_animations><animation id='slide'>%s%s%s%s%s<sampler id='sampler'>"
            "<input semantic='INPUT' source='#t'/><input semantic='OUTPUT' source='#v'/>"
            "<input semantic='INTERPOLATION' source='#k'/><input semantic='%s' source='#i'/>"
            "<input semantic='OUT_TANGENT' source='#o'/></sampler>"
            "<channel source='#sampler' target='n/place.X'/></animation></library_animations>"
            "<library_visual_scenes><visual_scene id='s'><node id='n' name='n'>"
            "<translate sid='place'>0 0 0</translate></node></visual_scene></library_visual_scenes>"
            "<scene><instance_visual_scene url='#s'/></scene></COLLADA>",
            collada_source("t", "float_array", "0 1 2 3", 1),
            collada_source("v", "float_array", "0 1 4 9", 1),
            collada_source("k", "Name_array", test_format("%s %s %s %s", kind, kind, kind, kind),
                           1),
            collada_source("i", "float_array", collada_keys[_i].in, collada_keys[_i].stride),
            collada_source("o", "float_array", collada_keys[_i].out, collada_keys[_i].stride),
            collada_keys[_i].semantic));
    cJSON *dump = dump_model("slide.dae", "skParameter('mesh', 'clip', 1)", collada_keys[_i].time);
    ck_assert_float_eq_tol(number_at(dump, "nodes/0/bones/n/0"), collada_keys[_i].x, 1e-3F);
    cJSON_Delete(dump);
}

TEST(import_settings_scale_and_turn_a_model)
{
    test_write("quad.obj", quad);
    test_write("quad.obj.import", "{\"version\": 1, \"scale\": 3, \"facing\": 90}");
    assert_top_corner(dump_model("quad.obj", "", "0"), 0, 3, 6);
}

TEST(clips_come_from_other_files_whatever_the_prefix)
{
    test_write_rig("hero.gltf", (Rig){.hand = "mixamorig:Hand"});
    test_write_rig("Wave.gltf", (Rig){.hand = "mixamorig7:Hand", .slide = 4});
    test_write("hero.gltf.import",
               test_read(test_source_path("tests/samples/import-1/hero.gltf.import"), NULL));
    cJSON *dump = dump_model("hero.gltf", "skParameter('mesh', 'clip', 'Wave')", "0.25");
    ck_assert_float_eq_tol(number_at(dump, "nodes/0/bones/mixamorig:Hand/0"), 2, 1e-4F);
    cJSON_Delete(dump);
    dump = dump_model("hero.gltf", "skParameter('mesh', 'clip', 'Second half')", "0.25");
    ck_assert_float_eq_tol(number_at(dump, "nodes/0/bones/mixamorig:Hand/0"), 6, 1e-4F);
    cJSON_Delete(dump);
}

TEST(a_converted_model_moves_like_its_source)
{
    test_write_rig("rig.gltf", (Rig){.height = 1, .slide = 1, .interpolation = "CUBICSPLINE"});
    output_of(SKENE("convert", "rig.gltf", "-o", "rig.skm"));
    assert_top_corner(dump_model("rig.skm", "skParameter('mesh', 'clip', 1)", "0.25"), 1.15625F, 0,
                      2);
}

/* From Debian's assimp-testmodels. assimp alone refuses the first two. */
static const char *const awkward_files[] = {
    "Collada/cube_UTF16LE.dae", "Collada/library_animation_clips.dae",
    "Collada/duck.zae",         "FBX/huesitos.fbx",
    "MD5/SimpleCube.md5mesh",   "OBJ/box_UTF16BE.obj"};

TEST_EACH(files_of_other_tools_convert, SK_COUNT(awkward_files))
{
    const char *path = test_require(test_format("/usr/share/assimp/models/%s", awkward_files[_i]));
    output_of(SKENE("convert", path, "-o", "out.skm"));
    cJSON *dump = dump_model("out.skm", "", "0");
    ck_assert_float_ge(number_at(dump, "nodes/0/triangles"), 12);
    cJSON_Delete(dump);
}

static const char *const damaged_files[] = {"a.fbx", "a.dae", "a.obj", "a.md3", "a.md5mesh",
                                            "a.glb", "a.skm", "a.zae", "a.txt"};

TEST_EACH(a_damaged_model_is_refused_by_name, SK_COUNT(damaged_files))
{
    test_write(damaged_files[_i], "f 1 2 99999 <COLLADA \x01\x02");
    Outcome outcome = SKENE("convert", damaged_files[_i], "-o", "out.skm");
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_contains(outcome.errors, damaged_files[_i]);
    ck_assert(!sk_file_info(test_path("out.skm"), NULL));
}
