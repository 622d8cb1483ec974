# Settings for everything that this build compiles, Lua and glad included.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

# No fused multiply-add: a run must repeat exactly, whichever SIMD path the processor takes.
add_compile_options(-ffp-contract=off -fno-math-errno)

if(WIN32)
    add_compile_definitions(UNICODE _UNICODE WIN32_LEAN_AND_MEAN NOMINMAX _WIN32_WINNT=0x0A00
                            __USE_MINGW_ANSI_STDIO=1)
    # As much stack as Linux gives, so that the deepest legal scene loads on both.
    set(SKENE_LINK_OPTIONS -Wl,--stack,8388608)
    if(SKENE_STATIC)
        list(APPEND SKENE_LINK_OPTIONS -static)
    endif()
    add_link_options(${SKENE_LINK_OPTIONS} $<$<CONFIG:Release>:-s>)
else()
    add_compile_definitions(_GNU_SOURCE)
    add_link_options(-Wl,--as-needed,--gc-sections)
endif()

if(SKENE_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    # This AddressSanitizer can crash at start-up when a recent kernel moves the executable.
    add_link_options(-fsanitize=address,undefined -no-pie)
endif()

if(SKENE_SANITIZE_THREADS)
    add_compile_options(-fsanitize=thread)
    add_link_options(-fsanitize=thread -no-pie)
endif()

find_program(CCACHE ccache)
if(CCACHE AND CMAKE_HOST_UNIX)
    # Paths are made relative, so that every checkout hits the same cache.
    set(CMAKE_C_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
                                  CCACHE_DEPEND=1 ${CCACHE})
endif()
