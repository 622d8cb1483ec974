/* A view together with the picture it fills. Sizes that should look alike on every monitor are in
 * points, which are pixels at 96 DPI. */
#pragma once

#include "render/camera.h"

typedef struct EdLens {
    SkView view;
    vec2s size;  /* Pixels; at least 1 by 1. */
    float scale; /* Pixels per point. */
} EdLens;

/* False if the point is behind the eye. */
bool ed_lens_project(const EdLens *lens, vec3s point, vec2s *pixel);
/* Whether the point is in the picture, or within `margin` points of it. */
bool ed_lens_shows(const EdLens *lens, vec3s point, float margin);
SkRay ed_lens_ray(const EdLens *lens, vec2s pixel);
/* The metres that one point of the screen covers, at a place in the world. */
float ed_lens_metres_per_point(const EdLens *lens, vec3s at);
/* The unit direction in which a place is seen. */
vec3s ed_lens_sight(const EdLens *lens, vec3s at);
/* Where the ray through a pixel meets a plane. False if it runs along it or away from it. */
bool ed_lens_meet_plane(const EdLens *lens, vec2s pixel, vec3s origin, vec3s normal, vec3s *point);

/* The world axis that a direction is nearest to; of equals, the last. */
int ed_nearest_axis(vec3s direction);

/* From a pixel to the nearest part of a shape in the picture; 0 inside a triangle. */
float ed_distance_to_segment(vec2s pixel, vec2s from, vec2s to);
float ed_distance_to_triangle(vec2s pixel, vec2s a, vec2s b, vec2s c);
