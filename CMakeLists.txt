cmake_minimum_required(VERSION 3.25)
project(Daymark VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # Running moc needs no library built first.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(BUILD_TESTING "Build the tests and benchmarks" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core LinguistTools Network Svg Widgets)
find_package(PkgConfig REQUIRED)

find_program(CCACHE ccache)
if(CCACHE)
    # Without this sloppiness ccache skips every file that uses a precompiled header. The depend
    # mode saves a preprocessor run on each miss.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 ${CCACHE})
endif()

# The compile options of every target.
add_library(daymark_options INTERFACE)
target_include_directories(daymark_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(daymark_options INTERFACE
    QT_DISABLE_DEPRECATED_BEFORE=0x060400
    QT_NO_CAST_FROM_ASCII
    QT_NO_CAST_TO_ASCII
    QT_NO_FOREACH
    QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
)
if(NOT MSVC)
    target_compile_options(daymark_options INTERFACE
        -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow -Wnon-virtual-dtor
        -Woverloaded-virtual -Wold-style-cast
        -Wno-missing-field-initializers # Designated initialisers omit defaulted fields.
    )
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    target_compile_options(daymark_options INTERFACE
        -Wno-deprecated-declarations # Clang reports libstdc++ 12's own stable_sort.
        "SHELL:-Xclang -fno-pch-timestamp" # Lets ccache reuse a precompiled header.
    )
endif()

# Adds every source below the current directory, or below the given subdirectory, to the target.
# In a unity build, the sources of one directory form one translation unit.
function(daymark_add_sources target)
    cmake_path(APPEND CMAKE_CURRENT_SOURCE_DIR ${ARGN} OUTPUT_VARIABLE root)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/*.cpp ${root}/*.h)
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH directory)
        cmake_path(GET directory FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

add_subdirectory(resources)
add_subdirectory(models)
add_subdirectory(storage)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(installer)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
