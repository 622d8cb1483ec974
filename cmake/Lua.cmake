# Lua 5.4, compiled from source in every build, with the changes that let the sandbox stop any script.
set(SKENE_LUA_SOURCE ${SKENE_CACHE}/sources/lua5.4 CACHE PATH "An unpacked Lua 5.4 source tree")
if(NOT EXISTS ${SKENE_LUA_SOURCE}/src/lua.h)
    message(FATAL_ERROR "There is no Lua source in ${SKENE_LUA_SOURCE}. Run ./dev setup, or set "
                        "SKENE_LUA_SOURCE as docs/building.md says.")
endif()

file(GLOB lua_sources ${SKENE_LUA_SOURCE}/src/*.c)
list(FILTER lua_sources EXCLUDE REGEX "/(lua|luac|linit|liolib|loslib|ldblib|loadlib)\\.c$")

macro(lua_patch_begin name)
    file(READ ${SKENE_LUA_SOURCE}/src/${name} lua_text)
endmacro()

function(lua_patch old new)
    string(FIND "${lua_text}" "${old}" found)
    if(found EQUAL -1)
        message(FATAL_ERROR "This Lua source has no '${old}' for the sandbox to patch.")
    endif()
    string(REPLACE "${old}" "${new}" patched "${lua_text}")
    set(lua_text "${patched}" PARENT_SCOPE)
endfunction()

macro(lua_patch_end name)
    file(WRITE ${PROJECT_BINARY_DIR}/lua/${name}.new "#include \"lua_patches.h\"\n${lua_text}")
    file(COPY_FILE ${PROJECT_BINARY_DIR}/lua/${name}.new ${PROJECT_BINARY_DIR}/lua/${name}
         ONLY_IF_DIFFERENT)
    list(FILTER lua_sources EXCLUDE REGEX "/${name}$")
    list(APPEND lua_sources ${PROJECT_BINARY_DIR}/lua/${name})
endmacro()

# One library call can loop for hours without running an instruction, so its loops poll the hook.
lua_patch_begin(lstrlib.c)
lua_patch("  if (p != ms->p_end) {  /* end of pattern? */" "  if (POLL(ms->L), p != ms->p_end) {")
lua_patch("while (singlematch(ms, s + i, p, ep))" "while (POLL(ms->L), singlematch(ms, s + i, p, ep))")
lua_patch("while (n-- > 1) {" "while (POLL(L), n-- > 1) {")
lua_patch("*lmemfind (" "*lmemfind (lua_State *L, ")
lua_patch("= lmemfind(" "= lmemfind(L, ")
lua_patch("while (l1 > 0 && " "while (POLL(L), l1 > 0 && ")
lua_patch_end(lstrlib.c)

lua_patch_begin(ltablib.c)
lua_patch("lua_geti(" "POLLED_GETI(")
lua_patch_end(ltablib.c)

# A table's resize cannot poll, so it is kept short: see lua_collisions.h.
lua_patch_begin(ltable.c)
lua_patch("static void reinsert (" "#include \"lua_collisions.h\"\nstatic void reinsert (")
lua_patch("setnodevector(L, &newt, nhsize);"
          "setnodevector(L, &newt, nhsize); refuse_colliding_keys(L, t, &newt, newasize, nhsize);")
lua_patch("luaH_set(L, t, &k, gval(old));" "move_entry(L, t, &k, old);")
lua_patch_end(ltable.c)

# Compiling a long chain of conditions takes time that grows with its square.
lua_patch_begin(llex.c)
lua_patch("ls->lastline = ls->linenumber;" "POLL(ls->L); ls->lastline = ls->linenumber;")
lua_patch_end(llex.c)

# Lua turns hooks off inside a hook, and an error raised there leaves them off for message handlers
# and for a dead coroutine's to-be-closed variables.
lua_patch_begin(ldo.c)
lua_patch("L->allowhook = 0;" "")
lua_patch_end(ldo.c)

# Strings compare by bytes: in every locale alike, and quickly even when full of zeros.
lua_patch_begin(lvm.c)
lua_patch("static int l_strcmp (" "#define l_strcmp(a, b) COMPARE_STRINGS(a, b)\nint l_collate (")
lua_patch_end(lvm.c)

add_library(skene_lua STATIC ${lua_sources})
target_include_directories(skene_lua SYSTEM PUBLIC ${SKENE_LUA_SOURCE}/src)
target_include_directories(skene_lua PRIVATE ${CMAKE_CURRENT_LIST_DIR})
# Fixed seeds, so that `pairs` and `table.sort` give the same order in every run.
target_compile_options(skene_lua PRIVATE "-Dluai_makeseed(L)=0x5CE9E" "-Dl_randomizePivot()=0x5CE9E")
target_link_libraries(skene_lua PUBLIC m)
