# Turns a folder of our own sources into a target.

# Warnings and include roots: "core/error.h", "ui/tree.h", "editor/model/document.h".
add_library(own_code INTERFACE)
target_include_directories(own_code INTERFACE ${PROJECT_SOURCE_DIR}/engine ${PROJECT_SOURCE_DIR})
target_compile_definitions(own_code INTERFACE SKENE_VERSION="${PROJECT_VERSION}")
target_compile_options(own_code INTERFACE
    $<$<COMPILE_LANGUAGE:C>:-Wall -Wextra -Wstrict-prototypes -Wvla -Werror>)

# Every source under FOLDER, less the files for the other platform.
function(skene_sources result folder)
    set(path ${PROJECT_SOURCE_DIR}/${folder})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${path}/*.c ${path}/*.rc)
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

# skene_library(NAME FOLDER LINKS target...)
function(skene_library name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" LINKS)
    skene_sources(sources ${folder})
    if(NOT sources)
        add_library(${name} INTERFACE)
        target_link_libraries(${name} INTERFACE own_code ${arg_LINKS})
        return()
    endif()
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC own_code ${arg_LINKS})
endfunction()

# skene_executable(NAME [WINDOWED] SOURCES file... LINKS target...)
# On Windows it starts at wmain, or at wWinMain if it is WINDOWED.
function(skene_executable name)
    cmake_parse_arguments(PARSE_ARGV 1 arg WINDOWED "" "SOURCES;LINKS")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE own_code ${arg_LINKS})
    if(WIN32)
        target_link_options(${name} PRIVATE -municode)
        set_target_properties(${name} PROPERTIES WIN32_EXECUTABLE ${arg_WINDOWED})
    endif()
endfunction()

# skene_program(NAME FOLDER [WINDOWED] LINKS target...)
function(skene_program name folder)
    skene_sources(sources ${folder})
    if(NOT EXISTS ${PROJECT_SOURCE_DIR}/${folder}/main.c)
        return()
    endif()
    skene_executable(${name} ${ARGN} SOURCES ${sources})
endfunction()
