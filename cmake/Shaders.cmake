# Embeds every file under shaders/ in a library, behind render/embedded_shaders.h.
file(GLOB_RECURSE shader_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)

set(embedded ${PROJECT_BINARY_DIR}/generated/shaders)
file(CONFIGURE OUTPUT ${embedded}/files.txt CONTENT "${shader_files}")
add_custom_command(
    OUTPUT ${embedded}/embedded_shaders.c
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/shaders
            -DOUTPUT=${embedded}/embedded_shaders.c -P ${CMAKE_CURRENT_LIST_DIR}/EmbedShaders.cmake
    DEPENDS ${shader_files} ${embedded}/files.txt ${CMAKE_CURRENT_LIST_DIR}/EmbedShaders.cmake
    COMMENT "Embedding the shaders"
    VERBATIM)
add_library(skene_shaders STATIC ${embedded}/embedded_shaders.c)
target_include_directories(skene_shaders PRIVATE ${PROJECT_SOURCE_DIR}/engine)
