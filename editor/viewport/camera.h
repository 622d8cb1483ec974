/* The editor's own camera. It is no node of the scene: it looks at a pivot from a distance, and
 * never rolls. */
#pragma once

#include "render/camera.h"

typedef struct EdCamera {
    vec3s pivot;
    float distance; /* Metres from the eye. It also sets how much an orthographic view shows. */
    float yaw;      /* Degrees about Z; 0 looks along +Y, and 90 along -X. */
    float pitch;    /* Degrees; -90 looks straight down. */
    bool is_orthographic;
} EdCamera;

/* Where the scene is seen from. */
typedef enum EdSide {
    ED_SIDE_RIGHT,  /* +X */
    ED_SIDE_BACK,   /* +Y */
    ED_SIDE_TOP,    /* +Z */
    ED_SIDE_LEFT,   /* -X */
    ED_SIDE_FRONT,  /* -Y */
    ED_SIDE_BOTTOM, /* -Z */
    ED_SIDE_NONE,
} EdSide;

#define ED_CAMERA_FOV 50.0F

/* In perspective, from the front, right and above. */
EdCamera ed_camera_default(void);
SkView ed_camera_view(const EdCamera *camera);
/* Stands where `view` does, and looks the same way. */
void ed_camera_match(EdCamera *camera, const SkView *view);

/* Looks square on, orthographically. */
void ed_camera_set_side(EdCamera *camera, EdSide side);
/* ED_SIDE_NONE unless it looks along an axis. */
EdSide ed_camera_side(const EdCamera *camera);
/* The unit vector towards a side. */
vec3s ed_side_direction(EdSide side);
/* "Perspective", "Top" and so on. */
const char *ed_camera_label(const EdCamera *camera);

/* Both take degrees, positive to the right and down, as the pointer moves. */
void ed_camera_orbit(EdCamera *camera, vec2s degrees);
void ed_camera_look(EdCamera *camera, vec2s degrees);
/* Metres to the right and ahead of the eye, and up the world's Z. */
void ed_camera_fly(EdCamera *camera, vec3s metres);
/* Slides so that what is level with the pivot follows the pointer. */
void ed_camera_pan(EdCamera *camera, vec2s pixels, float viewport_height);
/* Multiplies the distance to `point`, which keeps its place in the picture. */
void ed_camera_zoom(EdCamera *camera, vec3s point, float factor);
/* Brings the pivot level with `point`, without changing the picture. */
void ed_camera_focus(EdCamera *camera, vec3s point);
/* Shows all of `bounds` from the same direction. `aspect` is width over height. */
void ed_camera_frame(EdCamera *camera, SkBounds bounds, float aspect);
