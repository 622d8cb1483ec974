cmake_minimum_required(VERSION 3.25)
project(skene VERSION 0.1.0 LANGUAGES C)

option(SKENE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SKENE_SANITIZE_THREADS "Build with ThreadSanitizer" OFF)
option(SKENE_FUZZ "Build the libFuzzer targets, and count coverage for them" OFF)
option(SKENE_SUITES "Build the Check suites" OFF)
option(SKENE_STATIC "Link third-party libraries statically" ON)
option(SKENE_ENGINE "Build the engine, and not the window library alone" ON)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Compiler)
include(Folders)

# One target per folder. LINKS is all that the folder may include.
if(WIN32)
    enable_language(RC)
    skene_library(ui ui LINKS comctl32 comdlg32 dwmapi gdi32 imm32 msimg32 ole32 opengl32 shell32
                              shlwapi uuid uxtheme winmm m)
endif()

if(SKENE_ENGINE)
    include(Cxx)
    include(Dependencies)
    include(Fonts)
    include(Glad)
    include(Lua)
    include(Shaders)

    skene_library(core engine/core LINKS cglm cjson minizip system)
    skene_library(scene engine/scene LINKS core)
    skene_library(script engine/script LINKS scene lua)
    skene_library(asset engine/asset LINKS core assimp cgltf fonts meshoptimizer stb)
    skene_library(anim engine/anim LINKS asset)
    skene_library(audio engine/audio LINKS asset codecs openal)
    skene_library(navigation engine/navigation LINKS core)
    skene_library(net engine/net LINKS core enet)
    skene_library(particles engine/particles LINKS asset)
    skene_library(physics engine/physics LINKS core bullet)
    skene_library(terrain engine/terrain LINKS asset)
    skene_library(render engine/render LINKS asset glad shaders)
    skene_library(game engine/game LINKS anim audio navigation net particles physics render script terrain)

    skene_library(runtime_common runtime/common LINKS game)
    skene_library(library runtime/library LINKS runtime_common)
endif()

include(Package)

# A project that takes Skene in gets the libraries alone.
if(NOT PROJECT_IS_TOP_LEVEL OR NOT SKENE_ENGINE)
    return()
endif()

skene_library(pack engine/pack LINKS game)
skene_library(menus runtime/menus LINKS game)
skene_library(editor_model editor/model LINKS pack)
skene_library(editor_viewport editor/viewport LINKS editor_model)
skene_program(skene runtime/cli "Skene command line" LINKS runtime_common pack)

if(WIN32)
    skene_library(controls runtime/controls LINKS game ui)
    skene_library(windowed runtime/windowed LINKS runtime_common ui)
    skene_library(editor_panels editor/panels LINKS editor_viewport controls ui)
    skene_program(skene-editor editor/app "Skene editor" WINDOWED LINKS editor_panels windowed)
    skene_program(skene-player runtime/player "Skene player" WINDOWED LINKS controls menus windowed)
endif()

include(OpenAlLibrary)
include(Notices)
enable_testing()
add_subdirectory(tests)
