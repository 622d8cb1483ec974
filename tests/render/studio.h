/* A renderer with a small scene, for tests that read pixels.
 *
 * It starts with no light, a black sky, and an orthographic view straight down on the origin with
 * +X to the right, 8 m and 128 pixels across. */
#pragma once

#include "asset/primitives.h"
#include "render/headless.h"
#include "render/renderer.h"
#include "tests/support/test.h"

enum {
    STUDIO_SIZE = 128
};

#define XYZ(x, y, z) ((vec3s){{x, y, z}})
#define RGBA(r, g, b, a) ((vec4s){{r, g, b, a}})
#define WHITE RGBA(1, 1, 1, 1)

typedef struct Studio {
    SkHeadless *context;
    SkRenderer *renderer;
    SkDrawList list;
    SkRenderPass pass;
    SkModelMesh meshes[SK_PRIMITIVE_COUNT];
    SK_ARRAY(SkImage *) images;
    uint8_t pixels[STUDIO_SIZE][STUDIO_SIZE][4];
} Studio;

Studio *studio_create(void);
/* `lookup` is given the studio's context. */
Studio *studio_create_with(SkGlLookupFn *lookup);
/* The same, on the forward path for an even number and the deferred one for an odd. */
Studio *studio_create_on(int path);
void studio_destroy(Studio *studio);

/* These return the draw, to change until the next is added. Colours are linear. */
SkDraw *studio_add(Studio *studio, SkPrimitive shape, vec3s at, vec3s half_size, vec4s tint);
/* A box whose top is at z = 0, and fills the first view. */
SkDraw *studio_add_floor(Studio *studio, const SkModelMaterial *material);
/* `tilt` is in degrees from overhead; a positive one has the sun towards +X. */
void studio_add_sun(Studio *studio, float brightness, float tilt);
/* One particle for each point, 2 m across, of one colour for all its life. */
SkParticleBatch *studio_add_particles(Studio *studio, const vec4s *points, uint32_t count,
                                      vec4s color);
/* A map of an image of these RGBA bytes, with square pixels. The studio frees the image. */
SkTextureMap studio_map(Studio *studio, int width, int height, const uint8_t *bytes);

/* Draws the pass, and fails the test on any OpenGL error or reported problem. */
void studio_shoot(Studio *studio);
/* Reads the frame, and fails the test on any OpenGL error. */
void studio_read(Studio *studio);
/* The linear colour of a pixel, and of the one that shows a point. */
vec3s studio_pixel(const Studio *studio, int x, int y);
vec3s studio_color_at(const Studio *studio, vec3s point);
/* How many pixels have more than a trace of a channel. */
int studio_count(const Studio *studio, int channel);

/* Compares linear colours as a picture holds them, to within 3 steps of 255. */
#define ck_assert_color(seen, ...) studio_assert_color(seen, __VA_ARGS__, __FILE__, __LINE__)
void studio_assert_color(vec3s seen, vec3s wanted, const char *file, int line);

static inline vec3s grey(float brightness)
{
    return glms_vec3_broadcast(brightness);
}
