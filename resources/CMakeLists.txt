# An object library, so that the linker keeps unreferenced resources. Link it into programs.
add_library(daymark_resources OBJECT Translations.cpp)
target_link_libraries(daymark_resources PUBLIC daymark_options Qt6::Core)

file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    data/* icons/* lua/* migrations/* style/*
)
qt_add_resources(daymark_resources files PREFIX / FILES ${files})

file(GLOB catalogues CONFIGURE_DEPENDS translations/*.ts)
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent)
qt_add_resources(daymark_resources translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues}
)
