/* What the window shows until the scene's files have loaded: a title, a bar and a file's name. */
#pragma once

#include "asset/cache.h"
#include "ui/control.h"

typedef struct SkLoadingScreen {
    UiControl *canvas;
    const char *title; /* Borrowed. */
    char *file;
    float fraction;
} SkLoadingScreen;

/* The struct must stay where it is for as long as the window lasts. */
void sk_loading_screen_init(SkLoadingScreen *screen, UiControl *window, const char *title);
void sk_loading_screen_release(SkLoadingScreen *screen);
void sk_loading_screen_show(SkLoadingScreen *screen, SkAssetProgress progress);
