foreach(folder IN LISTS ASTERION_FOLDERS ITEMS desktop heap packaging tools)
    add_subdirectory(${folder})
endforeach()
