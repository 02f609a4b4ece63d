add_subdirectory(cli)
add_subdirectory(paint)
add_subdirectory(window)
