add_executable(daymark)
daymark_add_sources(daymark)
target_link_libraries(daymark PRIVATE daymark_ui daymark_storage daymark_resources)
target_compile_definitions(daymark PRIVATE DAYMARK_VERSION="${PROJECT_VERSION}")

# The Help menu reads ../share/doc/daymark/docs relative to the program, in a build tree as well.
set(doc_directory ${PROJECT_BINARY_DIR}/share/doc/daymark)
file(MAKE_DIRECTORY ${doc_directory})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${doc_directory}/docs SYMBOLIC COPY_ON_ERROR)
