# The GL loader, generated at build time. The extensions are those of the fixed-function path.
set(extensions
    GL_ARB_framebuffer_object GL_ARB_framebuffer_sRGB GL_ARB_multisample GL_ARB_multitexture
    GL_ARB_texture_float GL_ARB_texture_non_power_of_two GL_ARB_vertex_buffer_object
    GL_ARB_texture_filter_anisotropic GL_EXT_texture_filter_anisotropic
    GL_EXT_framebuffer_object GL_EXT_framebuffer_sRGB GL_EXT_packed_depth_stencil
    GL_EXT_texture_sRGB GL_EXT_texture_sRGB_decode)
list(JOIN extensions "," extensions)

# Debian's glad belongs to the system's Python, which may not be the first on the PATH.
find_program(GLAD_PYTHON NAMES python3 python HINTS /usr/bin NO_CMAKE_FIND_ROOT_PATH REQUIRED)

set(glad ${PROJECT_BINARY_DIR}/generated/glad)
add_custom_command(
    OUTPUT ${glad}/src/gl.c ${glad}/include/glad/gl.h
    COMMAND ${GLAD_PYTHON} -m glad --quiet --reproducible --api gl:compatibility=3.3
            --extensions ${extensions} --out-path ${glad} c
    COMMENT "Generating the GL loader"
    VERBATIM)
add_library(skene_glad STATIC ${glad}/src/gl.c ${glad}/include/glad/gl.h)
target_include_directories(skene_glad SYSTEM PUBLIC ${glad}/include)

# clang-tidy needs the header without the library.
add_custom_target(skene_glad_headers DEPENDS ${glad}/include/glad/gl.h)
