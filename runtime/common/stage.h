/* A scene opened from a command line, with its mounts, its assets and, once started, its world. */
#pragma once

#include "game/debug/server.h"
#include "game/input/input.h"
#include "game/world.h"
#include "runtime/common/arguments.h"
#include "script/host.h"

typedef struct SkStage {
    SkLog *log; /* The arguments'. */
    SkAssets *assets;
    SkJobs *jobs;
    SkScriptHost host;
    SkScene *scene;        /* The world's own, once there is a world. */
    SkWorld *world;        /* NULL until started. */
    char *settings_folder; /* Its own. Set it before starting, to let scripts save. */
    SkInputFeed input;     /* The world has it if it is live, or holds --replay. */
    bool is_replayed;
    bool is_debugged;        /* By --debug. */
    SkScene *source;         /* Only if debugged: what the world follows, and the editor edits. */
    SkDebugServer *debugger; /* NULL unless opened. Poll it once a frame. */
    bool is_framed;
    SkBounds
        framed; /* What a scene with no camera was framed by; it stays, so the view is still. */
} SkStage;

/* Runs the script at `path`, or the start scene of the project that it names (a folder or its
 * project.json), under the --mount and --threads options. What the script prints goes to the log
 * unless `prints_to_output`. False if `report` got an error. Release the stage either way. */
bool sk_stage_open(SkStage *stage, const char *path, const SkArguments *arguments,
                   bool prints_to_output, SkReport *report);
void sk_stage_release(SkStage *stage);

/* Makes the world, playing, and asks for its assets. In the background, wait on stage->assets. Then
 * sk_world_check gives the warnings. */
void sk_stage_start(SkStage *stage, bool in_background);
/* For a started stage, before its first step: does what --debug and --debug-wait ask, if anything.
 * False if `report` got an error. */
bool sk_stage_open_debugger(SkStage *stage, const SkArguments *arguments, const char *program,
                            SkDebugHost host, SkReport *report);

/* This frame's pass: from --eye to --at, else through the active camera, else framing the scene as
 * it was at the first call; so call it once before the first step. */
SkRenderPass sk_stage_pass(SkStage *stage, const SkArguments *arguments, float aspect);

/* Applies --renderer and --quality. False, naming the path, if the card cannot run it. */
bool sk_renderer_configure(SkRenderer *renderer, const SkArguments *arguments, SkError *err);
/* Saves the frame just drawn, which has this size, as a PNG file. */
bool sk_renderer_save_frame(SkRenderer *renderer, int width, int height, const char *path,
                            SkError *err);
