#include "runtime/player/fly_camera.h"

#define RADIANS_PER_PIXEL 0.004F
#define STEEPEST_PITCH 1.55F
#define METRES_PER_SECOND 4.0F
#define SHIFT_BOOST 4.0F
#define TOP_GEAR 20.0F

static void take_off(SkFlyCamera *camera)
{
    if (camera->is_flying)
        return;
    vec3s forward = camera->view.forward;
    camera->is_flying = true;
    camera->yaw = atan2f(forward.x, forward.y);
    camera->pitch = glm_clamp(asinf(glm_clamp(forward.z, -1, 1)), -STEEPEST_PITCH, STEEPEST_PITCH);
}

SkView sk_fly_camera_view(SkFlyCamera *camera, SkView scene_view)
{
    if (!camera->is_flying) {
        camera->view = scene_view;
        return scene_view;
    }
    float east = sinf(camera->yaw);
    float north = cosf(camera->yaw);
    float rise = sinf(camera->pitch);
    float level = cosf(camera->pitch);
    camera->view.forward = (vec3s){{east * level, north * level, rise}};
    camera->view.up = (vec3s){{-east * rise, -north * rise, level}};
    /* A view that frames a huge scene clips far ahead of the eye, which would not do close up. */
    camera->view.near_plane = fminf(camera->view.near_plane, SK_VIEW_NEAR);
    return camera->view;
}

bool sk_fly_camera_mouse(SkFlyCamera *camera, UiControl *view, const UiMouseEvent *event)
{
    if (event->action == UI_MOUSE_DOWN) {
        ui_control_lock_pointer(view, true);
        return true;
    }
    if (event->action == UI_MOUSE_WHEEL) {
        camera->gear = glm_clamp(camera->gear + event->wheel, -TOP_GEAR, TOP_GEAR);
        return true;
    }
    if (event->action != UI_MOUSE_MOVE || !event->held)
        return false;
    take_off(camera);
    camera->yaw += (float)event->dx * RADIANS_PER_PIXEL;
    camera->pitch = glm_clamp(camera->pitch - (float)event->dy * RADIANS_PER_PIXEL, -STEEPEST_PITCH,
                              STEEPEST_PITCH);
    return true;
}

static float held_axis(int positive, int negative)
{
    return (float)ui_key_is_held(positive) - (float)ui_key_is_held(negative);
}

void sk_fly_camera_move(SkFlyCamera *camera, float seconds)
{
    float ahead = held_axis('W', 'S') + held_axis(UI_KEY_UP, UI_KEY_DOWN);
    float right = held_axis('D', 'A') + held_axis(UI_KEY_RIGHT, UI_KEY_LEFT);
    vec3s way = {{0, 0, held_axis('E', 'Q')}};
    way = glms_vec3_muladds(camera->view.forward, ahead, way);
    way = glms_vec3_muladds(sk_view_right(&camera->view), right, way);
    if (glms_vec3_norm2(way) == 0)
        return;
    take_off(camera);
    float speed = METRES_PER_SECOND * powf(1.25F, camera->gear);
    if (ui_key_is_held(UI_KEY_SHIFT))
        speed *= SHIFT_BOOST;
    camera->view.eye =
        glms_vec3_muladds(glms_vec3_normalize(way), speed * seconds, camera->view.eye);
}
