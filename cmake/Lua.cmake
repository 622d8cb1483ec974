# Lua 5.4, compiled from source in every build.
set(SKENE_LUA_SOURCE ${SKENE_CACHE}/sources/lua5.4 CACHE PATH "An unpacked Lua 5.4 source tree")
if(NOT EXISTS ${SKENE_LUA_SOURCE}/src/lua.h)
    message(FATAL_ERROR "There is no Lua source in ${SKENE_LUA_SOURCE}. Run ./dev setup, or set "
                        "SKENE_LUA_SOURCE as docs/building.md says.")
endif()

file(GLOB lua_sources ${SKENE_LUA_SOURCE}/src/*.c)
list(FILTER lua_sources EXCLUDE REGEX "/(lua|luac|linit|liolib|loslib|ldblib|loadlib)\\.c$")
add_library(lua STATIC ${lua_sources})
target_include_directories(lua SYSTEM PUBLIC ${SKENE_LUA_SOURCE}/src)
target_link_libraries(lua PUBLIC m)
