# One program per C file of tests/FOLDER but test_*.c: the target FOLDER_FILE, in bin/FOLDER.
function(skene_test_programs folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
    file(GLOB resources CONFIGURE_DEPENDS ${folder}/*.rc)
    list(FILTER sources EXCLUDE REGEX "/test_[^/]*$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        skene_executable(${folder}_${name} SOURCES ${source} ${resources} LINKS ${ARGN})
        set_target_properties(${folder}_${name} PROPERTIES
            OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/${folder})
    endforeach()
endfunction()

# Every C file of tests/FOLDER makes one Check program, test_FOLDER.
function(skene_suite folder)
    skene_sources(sources tests/${folder})
    if(NOT sources)
        return()
    endif()
    skene_executable(test_${folder} SOURCES ${sources} LINKS test_support ${ARGN})
    add_test(NAME ${folder} COMMAND test_${folder})
endfunction()

# The examples are projects of their own; building them here too keeps them compiling.
add_executable(example_engine ${PROJECT_SOURCE_DIR}/examples/engine/main.c)
skene_link(example_engine PRIVATE Skene::engine)
set_target_properties(example_engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY examples)

# It records the input with which the tests win the sample shooter.
skene_executable(outpost_autopilot SOURCES outpost/autopilot.c LINKS runtime_common)

if(WIN32)
    add_executable(example_ui ${PROJECT_SOURCE_DIR}/examples/ui/main.c)
    skene_link(example_ui PRIVATE Skene::ui)
    set_target_properties(example_ui PROPERTIES RUNTIME_OUTPUT_DIRECTORY examples)

    skene_test_programs(gui ui)
    add_library(gui_seal MODULE gui/seal/census.c gui/seal/seal.c)
    skene_link(gui_seal PRIVATE opengl32)
    set_target_properties(gui_seal PROPERTIES
        PREFIX "" OUTPUT_NAME seal LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/gui)

    # The control wrapper's suite needs a desktop, so the GUI tests are what runs it.
    file(GLOB ui_tests CONFIGURE_DEPENDS ui/test_*.c ui/*.rc)
    skene_dependency(check HEADER check.h LIBRARY libcheck.a)
    skene_library(test_support tests/support LINKS check m)
    add_executable(test_ui ${ui_tests})
    skene_link(test_ui PRIVATE test_support ui)
elseif(NOT SKENE_SUITES)
    skene_test_programs(bench editor_viewport)
    skene_executable(lantern_valley SOURCES ${PROJECT_SOURCE_DIR}/projects/lantern/tools/valley.c
                     LINKS editor_model)
else()
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(check REQUIRED IMPORTED_TARGET check)
    skene_library(test_support tests/support LINKS PkgConfig::check m)
    set_source_files_properties(support/files_posix.c PROPERTIES COMPILE_DEFINITIONS
        "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\";BINARY_FOLDER=\"${PROJECT_BINARY_DIR}/bin\"")

    foreach(folder core scene script asset anim audio navigation particles terrain render game pack)
        skene_suite(${folder} ${folder})
    endforeach()
    skene_suite(network game)
    target_sources(test_network PRIVATE game/playground.c)
    skene_suite(editor editor_viewport)
    target_link_options(test_editor PRIVATE
        -Wl,--wrap=fdatasync,--wrap=open,--wrap=remove,--wrap=rename,--wrap=write)
    # Whatever runs on several threads: the thread preset builds this suite alone.
    skene_suite(threads game)
    target_sources(test_threads PRIVATE core/test_jobs.c game/playground.c runtime/tiny_map.c)
    skene_suite(runtime library menus)
    skene_suite(allocation runtime_common)
    foreach(name alloc realloc memdup strdup strndup)
        target_link_options(test_allocation PRIVATE -Wl,--wrap=sk_${name})
    endforeach()
    if(TARGET test_runtime AND TARGET skene)
        add_dependencies(test_runtime skene)
    endif()
    add_subdirectory(fuzz EXCLUDE_FROM_ALL)
endif()
