# find_package(Skene COMPONENTS engine ui) gives the targets Skene::engine and Skene::ui.
get_filename_component(skene_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
foreach(skene_component engine ui)
    include("${CMAKE_CURRENT_LIST_DIR}/Skene-${skene_component}.cmake" OPTIONAL)
endforeach()

foreach(skene_component IN LISTS Skene_FIND_COMPONENTS)
    if(TARGET Skene::${skene_component})
        set(Skene_${skene_component}_FOUND TRUE)
    elseif(Skene_FIND_REQUIRED_${skene_component})
        set(Skene_FOUND FALSE)
        set(Skene_NOT_FOUND_MESSAGE
            "The Skene in ${skene_prefix} has no '${skene_component}'. Only Windows builds have ui.")
    endif()
endforeach()
unset(skene_prefix)
