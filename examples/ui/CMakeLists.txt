cmake_minimum_required(VERSION 3.25)
project(skene_ui_example C)

# With -DSKENE_GIT=URL, Skene is fetched and built here. Otherwise it must be installed.
if(SKENE_GIT)
    include(FetchContent)
    set(SKENE_ENGINE OFF) # The window library alone needs no third-party code.
    FetchContent_Declare(Skene GIT_REPOSITORY ${SKENE_GIT} GIT_TAG HEAD)
    FetchContent_MakeAvailable(Skene)
else()
    find_package(Skene 0.1 REQUIRED COMPONENTS ui)
endif()

add_executable(counter WIN32 main.c)
target_link_libraries(counter PRIVATE Skene::ui)
