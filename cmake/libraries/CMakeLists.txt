# Static copies of the small third-party libraries, built once by scripts/build-libraries.sh.
cmake_minimum_required(VERSION 3.25)
project(skene_libraries C CXX)

set(SOURCES "" CACHE PATH "The folder that scripts/fetch-sources.sh filled")
add_compile_options(-ffp-contract=off -ffunction-sections)

add_library(cjson STATIC ${SOURCES}/cjson/cJSON.c)
target_compile_definitions(cjson PRIVATE CJSON_HIDE_SYMBOLS)
install(FILES ${SOURCES}/cjson/cJSON.h DESTINATION include/cjson)

set(minizip ${SOURCES}/zlib/contrib/minizip)
add_library(minizip STATIC ${minizip}/ioapi.c ${minizip}/unzip.c ${minizip}/zip.c)
install(FILES ${minizip}/ioapi.h ${minizip}/unzip.h ${minizip}/zip.h DESTINATION include/minizip)

file(GLOB meshoptimizer ${SOURCES}/meshoptimizer/src/*.cpp)
add_library(meshoptimizer STATIC ${meshoptimizer})
install(FILES ${SOURCES}/meshoptimizer/src/meshoptimizer.h DESTINATION include)

install(TARGETS cjson minizip meshoptimizer DESTINATION lib)

# Header-only. The cross compiler must not see the rest of /usr/include.
install(FILES ${SOURCES}/meshoptimizer/extern/cgltf.h DESTINATION include)
install(DIRECTORY /usr/include/cglm /usr/include/stb DESTINATION include)
