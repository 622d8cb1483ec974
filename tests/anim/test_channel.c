#include "anim/channel.h"
#include "core/maths.h"
#include "tests/support/test.h"

TEST(rotations_mix_at_an_even_pace_along_the_shorter_arc)
{
    versors from = sk_rotation_from_degrees((vec3s){{0, 0, 30}});
    for (int turn = 1; turn < 360; turn += 2) {
        versors to = sk_rotation_from_degrees((vec3s){{0, 0, (float)(30 + turn)}});
        for (int sixteenths = 0; sixteenths <= 16; sixteenths++) {
            float share = (float)sixteenths / 16;
            double half = (30 + (turn < 180 ? turn : turn - 360) * (double)share) * GLM_PI / 360;
            versors mixed = sk_rotation_mix(from, to, share);
            if (fabs(mixed.z - sin(half)) > 1e-5 || fabs(mixed.w - cos(half)) > 1e-5)
                ck_abort_msg("%g of %d degrees gives %g and %g", share, turn, mixed.z, mixed.w);
        }
    }
}
