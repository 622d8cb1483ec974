#include "editor/viewport/camera.h"

#include <math.h>

/* How much of the picture's width or height framed bounds may take. */
#define FRAMED_SHARE 0.95F
#define MIN_DISTANCE 0.02F
#define MAX_DISTANCE 1e6F

static const struct {
    const char *label;
    float yaw, pitch;
} sides[] = {
    [ED_SIDE_RIGHT] = {"Right", 90, 0}, [ED_SIDE_BACK] = {"Back", 180, 0},
    [ED_SIDE_TOP] = {"Top", 0, -90},    [ED_SIDE_LEFT] = {"Left", -90, 0},
    [ED_SIDE_FRONT] = {"Front", 0, 0},  [ED_SIDE_BOTTOM] = {"Bottom", 0, 90},
};

/* Exact at quarter turns, so that a drag in a plan view changes two coordinates and not three. */
static float sine(float degrees)
{
    float value = (float)sin(degrees * (GLM_PI / 180));
    return fabsf(value) < 1e-12F ? 0 : value;
}

static float cosine(float degrees)
{
    return sine(degrees + 90);
}

static vec3s right_of(const EdCamera *camera)
{
    return (vec3s){{cosine(camera->yaw), sine(camera->yaw), 0}};
}

static vec3s forward_of(const EdCamera *camera)
{
    float level = cosine(camera->pitch);
    return (vec3s){{-sine(camera->yaw) * level, cosine(camera->yaw) * level, sine(camera->pitch)}};
}

static vec3s eye_of(const EdCamera *camera)
{
    return glms_vec3_muladds(forward_of(camera), -camera->distance, camera->pivot);
}

static void put_eye(EdCamera *camera, vec3s eye)
{
    camera->pivot = glms_vec3_muladds(forward_of(camera), camera->distance, eye);
}

/* The metres from the bottom of the picture to its top, level with the pivot. */
static float height_of(const EdCamera *camera)
{
    return 2 * camera->distance * tanf(glm_rad(ED_CAMERA_FOV) / 2);
}

EdCamera ed_camera_default(void)
{
    return (EdCamera){.pivot = {{0, 0, 0.5F}}, .distance = 8, .yaw = 35, .pitch = -25};
}

SkView ed_camera_view(const EdCamera *camera)
{
    vec3s forward = forward_of(camera);
    float far_plane = fmaxf(SK_VIEW_FAR, 4 * camera->distance);
    /* Near enough for a close look at something small, yet never wasting the depth buffer. */
    float near_plane = fmaxf(glm_clamp(camera->distance / 50, 0.005F, SK_VIEW_NEAR), //
                             camera->distance / 2000);
    return (SkView){
        .eye = eye_of(camera),
        .forward = forward,
        .up = glms_vec3_cross(right_of(camera), forward),
        .is_orthographic = camera->is_orthographic,
        .fov = ED_CAMERA_FOV,
        .height = height_of(camera),
        .near_plane = camera->is_orthographic ? -far_plane : near_plane,
        .far_plane = far_plane,
    };
}

void ed_camera_match(EdCamera *camera, const SkView *view)
{
    vec3s forward = view->forward;
    bool is_vertical = hypotf(forward.x, forward.y) < 1e-4F;
    vec3s heading = is_vertical ? glms_vec3_scale(view->up, -forward.z) : forward;
    camera->yaw = glm_deg(atan2f(-heading.x, heading.y));
    camera->pitch = glm_deg(asinf(glm_clamp(forward.z, -1, 1)));
    camera->is_orthographic = false;
    put_eye(camera, view->eye);
}

void ed_camera_set_side(EdCamera *camera, EdSide side)
{
    camera->yaw = sides[side].yaw;
    camera->pitch = sides[side].pitch;
    camera->is_orthographic = true;
}

EdSide ed_camera_side(const EdCamera *camera)
{
    EdSide side = ED_SIDE_RIGHT;
    while (side < ED_SIDE_NONE &&
           (camera->yaw != sides[side].yaw || camera->pitch != sides[side].pitch))
        side++;
    return side;
}

vec3s ed_side_direction(EdSide side)
{
    vec3s direction = GLMS_VEC3_ZERO;
    direction.raw[side % 3] = side < ED_SIDE_LEFT ? 1 : -1;
    return direction;
}

const char *ed_camera_label(const EdCamera *camera)
{
    if (!camera->is_orthographic)
        return "Perspective";
    EdSide side = ed_camera_side(camera);
    return side == ED_SIDE_NONE ? "Orthographic" : sides[side].label;
}

void ed_camera_orbit(EdCamera *camera, vec2s degrees)
{
    camera->yaw = remainderf(camera->yaw - degrees.x, 360);
    camera->pitch = glm_clamp(camera->pitch - degrees.y, -90, 90);
}

void ed_camera_look(EdCamera *camera, vec2s degrees)
{
    vec3s eye = eye_of(camera);
    ed_camera_orbit(camera, degrees);
    put_eye(camera, eye);
}

void ed_camera_fly(EdCamera *camera, vec3s metres)
{
    camera->pivot = glms_vec3_muladds(right_of(camera), metres.x, camera->pivot);
    camera->pivot = glms_vec3_muladds(forward_of(camera), metres.y, camera->pivot);
    camera->pivot.z += metres.z;
}

void ed_camera_pan(EdCamera *camera, vec2s pixels, float viewport_height)
{
    float metres_per_pixel = height_of(camera) / viewport_height;
    vec3s up = ed_camera_view(camera).up;
    camera->pivot =
        glms_vec3_muladds(right_of(camera), -pixels.x * metres_per_pixel, camera->pivot);
    camera->pivot = glms_vec3_muladds(up, pixels.y * metres_per_pixel, camera->pivot);
}

void ed_camera_zoom(EdCamera *camera, vec3s point, float factor)
{
    float distance = glm_clamp(camera->distance * factor, MIN_DISTANCE, MAX_DISTANCE);
    vec3s offset = glms_vec3_sub(camera->pivot, point);
    camera->pivot = glms_vec3_muladds(offset, distance / camera->distance, point);
    camera->distance = distance;
}

void ed_camera_focus(EdCamera *camera, vec3s point)
{
    vec3s eye = eye_of(camera);
    float depth = glms_vec3_dot(glms_vec3_sub(point, eye), forward_of(camera));
    if (camera->is_orthographic) {
        camera->pivot = glms_vec3_muladds(forward_of(camera), depth, eye);
        return;
    }
    camera->distance = glm_clamp(depth, MIN_DISTANCE, MAX_DISTANCE);
    put_eye(camera, eye);
}

void ed_camera_frame(EdCamera *camera, SkBounds bounds, float aspect)
{
    if (sk_bounds_is_empty(bounds))
        bounds = (SkBounds){{{-4, -4, 0}}, {{4, 4, 0}}};
    SkView view = ed_camera_view(camera);
    vec3s centre = sk_bounds_centre(bounds);
    float slope = tanf(glm_rad(ED_CAMERA_FOV) / 2) * FRAMED_SHARE;
    float distance = 0;
    for (int i = 0; i < 8; i++) {
        vec3s corner = glms_vec3_sub(sk_bounds_corner(bounds, i), centre);
        float reach = fmaxf(fabsf(glms_vec3_dot(corner, view.up)),
                            fabsf(glms_vec3_dot(corner, sk_view_right(&view))) / aspect);
        float depth = camera->is_orthographic ? 0 : glms_vec3_dot(corner, view.forward);
        distance = fmaxf(distance, reach / slope - depth);
    }
    if (!isfinite(distance))
        return;
    camera->pivot = centre;
    camera->distance = glm_clamp(distance, MIN_DISTANCE, MAX_DISTANCE);
}
