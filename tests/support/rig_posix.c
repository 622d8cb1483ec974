#include "tests/support/rig.h"

#include "tests/support/test.h"

static const char *nodes_of(Rig rig)
{
    const char *foot = "{\"name\": \"Foot\"}";
    const char *hand = test_format("{\"name\": \"%s\", \"mesh\": 0, \"translation\": [0, %g, 0]}",
                                   rig.hand ? rig.hand : "Hand", rig.height);
    float scale = rig.armature_scale != 0 ? rig.armature_scale : 1;
    return test_format(
        "{\"name\": \"Armature\", \"children\": [1, 2], \"scale\": [%g, %g, %g]}, %s, %s", scale,
        scale, scale, rig.is_hand_first ? hand : foot, rig.is_hand_first ? foot : hand);
}

const char *test_write_rig(const char *name, Rig rig)
{
    const char *interpolation = rig.interpolation ? rig.interpolation : "LINEAR";
    bool is_cubic = strcmp(interpolation, "CUBICSPLINE") == 0;
    struct {
        float corners[3][3], times[2], keys[6][3];
    } buffer = {{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {0, 1}, {{0}}};
    float *first = buffer.keys[is_cubic ? 1 : 0], *last = buffer.keys[is_cubic ? 4 : 1];
    first[1] = last[1] = rig.height;
    last[0] = rig.slide;
    const char *buffer_path = test_write_bytes(test_format("%s.bin", name), &buffer, sizeof buffer);

    return test_write(
        name,
        test_format(
            "{\"asset\": {\"version\": \"2.0\"}, \"scenes\": [{\"nodes\": [0]}], \"nodes\": [%s],\n"
            "\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0}}]}],\n"
            "\"animations\": [{\"name\": \"Slide\",\n"
            " \"samplers\": [{\"input\": 1, \"output\": 2, \"interpolation\": \"%s\"}],\n"
            " \"channels\": [{\"sampler\": 0,\n"
            "  \"target\": {\"node\": %d, \"path\": \"translation\"}}]}],\n"
            "\"buffers\": [{\"uri\": \"%s\", \"byteLength\": %zu}],\n"
            "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": %zu}],\n"
            "\"accessors\": [\n"
            " {\"bufferView\": 0, \"componentType\": 5126, \"type\": \"VEC3\", \"count\": 3},\n"
            " {\"bufferView\": 0, \"byteOffset\": 36, \"componentType\": 5126,\n"
            "  \"type\": \"SCALAR\", \"count\": 2},\n"
            " {\"bufferView\": 0, \"byteOffset\": 44, \"componentType\": 5126,\n"
            "  \"type\": \"VEC3\", \"count\": %d}]}\n",
            nodes_of(rig), interpolation, rig.is_hand_first ? 1 : 2, strrchr(buffer_path, '/') + 1,
            sizeof buffer, sizeof buffer, is_cubic ? 6 : 2));
}
