/* One layer of the post-processing stack, as the draw list holds it. */
#pragma once

typedef struct SkPostLayer {
    float opacity;
} SkPostLayer;
