cmake_minimum_required(VERSION 3.25)
project(skene_engine_example C)

# With -DSKENE_GIT=URL, Skene is fetched and built here. Otherwise it must be installed.
if(SKENE_GIT)
    include(FetchContent)
    FetchContent_Declare(Skene GIT_REPOSITORY ${SKENE_GIT} GIT_TAG HEAD)
    FetchContent_MakeAvailable(Skene)
else()
    find_package(Skene 0.1 REQUIRED COMPONENTS engine)
endif()

add_executable(snapshot main.c)
target_link_libraries(snapshot PRIVATE Skene::engine)
