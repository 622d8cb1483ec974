# Embeds the in-game GUI's built-in font in a library, behind asset/embedded_fonts.h.
set(font_folders /usr/share/fonts/truetype/dejavu $ENV{MINGW_PREFIX}/share/fonts/TTF)
find_file(SKENE_FONT DejaVuSansCondensed.ttf PATHS ${font_folders} NO_CMAKE_FIND_ROOT_PATH)
find_file(SKENE_BOLD_FONT DejaVuSansCondensed-Bold.ttf PATHS ${font_folders}
          NO_CMAKE_FIND_ROOT_PATH)
if(NOT SKENE_FONT OR NOT SKENE_BOLD_FONT)
    message(FATAL_ERROR "DejaVu Sans Condensed was not found. Run `${PROJECT_SOURCE_DIR}/dev setup` "
                        "once, or see docs/building.md.")
endif()

set(embedded ${PROJECT_BINARY_DIR}/generated/embedded_fonts.c)
configure_file(${CMAKE_CURRENT_LIST_DIR}/embedded_fonts.c.in ${embedded} @ONLY)
set_source_files_properties(${embedded} PROPERTIES OBJECT_DEPENDS "${SKENE_FONT};${SKENE_BOLD_FONT}")
add_library(skene_fonts STATIC ${embedded})
