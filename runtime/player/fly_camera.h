/* Lets the viewer leave the scene's camera and fly about with the mouse and keyboard. */
#pragma once

#include "render/camera.h"
#include "ui/input.h"

/* Zeroed follows the scene's camera. */
typedef struct SkFlyCamera {
    bool is_flying;
    SkView view; /* The one last shown. */
    float yaw;   /* Radians, clockwise from +Y. */
    float pitch; /* Radians above level. */
    float gear;  /* Each one up makes it a quarter faster. */
} SkFlyCamera;

/* The view to draw with, given the scene's own. */
SkView sk_fly_camera_view(SkFlyCamera *camera, SkView scene_view);
/* A drag looks around, and the wheel sets the speed. True if it used the event. */
bool sk_fly_camera_mouse(SkFlyCamera *camera, UiControl *view, const UiMouseEvent *event);
/* Moves by the keys that are held. */
void sk_fly_camera_move(SkFlyCamera *camera, float seconds);
