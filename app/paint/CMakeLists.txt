# daymarkctl runs this for logos and PDFs, and so needs no Qt Gui itself.
add_executable(daymark-paint main.cpp)
target_link_libraries(daymark-paint PRIVATE daymark_ui daymark_storage daymark_resources)
target_link_options(daymark-paint PRIVATE LINKER:--as-needed) # Drops Qt Widgets.
add_dependencies(daymarkctl daymark-paint)
