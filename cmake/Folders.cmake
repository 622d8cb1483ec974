# Turns a folder of our own sources into a target. A library NAME is the target skene_NAME, so that
# it cannot clash with those of a project that takes Skene in. LINKS leaves that prefix out.

# Warnings and include roots: "core/error.h", "ui/tree.h", "editor/model/editor.h".
add_library(skene_own_code INTERFACE)
target_include_directories(skene_own_code INTERFACE
    ${PROJECT_SOURCE_DIR}/engine ${PROJECT_SOURCE_DIR})
target_compile_definitions(skene_own_code INTERFACE SKENE_VERSION="${PROJECT_VERSION}")
if(PROJECT_IS_TOP_LEVEL)
    target_compile_options(skene_own_code INTERFACE
        $<$<COMPILE_LANGUAGE:C>:-Wall -Wextra -Wstrict-prototypes -Wvla -Werror>
        $<$<COMPILE_LANGUAGE:CXX>:-Wall -Wextra -Werror>)
endif()

if(SKENE_FUZZ)
    # Only our own code counts as coverage, so that a fuzzer does not spend its time exploring Lua.
    target_compile_options(skene_own_code INTERFACE -fsanitize=fuzzer-no-link)
endif()

# Every source under FOLDER, less the files for the other platform.
function(skene_sources result folder)
    set(path ${PROJECT_SOURCE_DIR}/${folder})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${path}/*.c ${path}/*.cpp ${path}/*.rc)
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_posix\\.c$")
    else()
        list(FILTER sources EXCLUDE REGEX "(_win32\\.c|\\.rc)$")
    endif()
    # A file under vendor/ only instantiates a single-header library: its warnings are not ours.
    set(vendor ${sources})
    list(FILTER vendor INCLUDE REGEX "/vendor/[^/]*$")
    set_source_files_properties(${vendor} PROPERTIES COMPILE_OPTIONS "-w;-fno-sanitize=undefined")
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

function(skene_link target scope)
    foreach(name IN ITEMS own_code ${ARGN})
        if(TARGET skene_${name})
            set(name skene_${name})
        endif()
        target_link_libraries(${target} ${scope} ${name})
    endforeach()
endfunction()

# skene_library(NAME FOLDER LINKS target...)
function(skene_library name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" LINKS)
    skene_sources(sources ${folder})
    if(NOT sources)
        add_library(skene_${name} INTERFACE)
        skene_link(skene_${name} INTERFACE ${arg_LINKS})
        return()
    endif()
    add_library(skene_${name} STATIC ${sources})
    skene_link(skene_${name} PUBLIC ${arg_LINKS})
endfunction()

# skene_executable(NAME [WINDOWED] SOURCES file... LINKS target...)
# On Windows it starts at wmain, or at wWinMain if it is WINDOWED.
function(skene_executable name)
    cmake_parse_arguments(PARSE_ARGV 1 arg WINDOWED "" "SOURCES;LINKS")
    add_executable(${name} ${arg_SOURCES})
    skene_link(${name} PRIVATE ${arg_LINKS})
    if(WIN32)
        target_link_options(${name} PRIVATE -municode)
        set_target_properties(${name} PROPERTIES WIN32_EXECUTABLE ${arg_WINDOWED})
    endif()
endfunction()

# skene_program(NAME FOLDER DESCRIPTION [WINDOWED] LINKS target...)
# One that users get: it is installed, and on Windows has the icon and a version resource.
function(skene_program name folder description)
    skene_sources(sources ${folder})
    if(NOT EXISTS ${PROJECT_SOURCE_DIR}/${folder}/main.c)
        return()
    endif()
    if(WIN32)
        set(resources ${PROJECT_BINARY_DIR}/generated/${name}.rc)
        set(icon ${PROJECT_SOURCE_DIR}/installer/skene.ico)
        set(manifest ${PROJECT_SOURCE_DIR}/installer/program.manifest)
        configure_file(${PROJECT_SOURCE_DIR}/installer/program.rc.in ${resources} @ONLY)
        set_source_files_properties(${resources} PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
        list(APPEND sources ${resources})
    endif()
    skene_executable(${name} ${ARGN} SOURCES ${sources})
    install(TARGETS ${name} COMPONENT programs)
endfunction()
