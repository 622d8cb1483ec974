# ENet's own build, with its archive installed beside the other libraries.
cmake_minimum_required(VERSION 3.25)
project(skene_enet C)

set(SOURCES "" CACHE PATH "The folder that scripts/fetch-sources.sh filled")
add_compile_options(-ffunction-sections)
add_subdirectory(${SOURCES}/enet enet EXCLUDE_FROM_ALL)
set_target_properties(enet PROPERTIES EXCLUDE_FROM_ALL OFF)
install(TARGETS enet DESTINATION lib)
install(DIRECTORY ${SOURCES}/enet/include/enet DESTINATION include)
