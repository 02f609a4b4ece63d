find_package(Qt6 REQUIRED COMPONENTS Sql Test)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(ZXing REQUIRED IMPORTED_TARGET zxing)

set(DAYMARK_TEST_FILTER "." CACHE STRING "Builds only the test classes that match this expression")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

add_subdirectory(support)

# Builds the *Test.cpp files below `directory` into one program, with a CTest entry for each class.
function(daymark_add_test_program program directory main)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${directory}/*Test.cpp)
    list(FILTER sources INCLUDE REGEX "${DAYMARK_TEST_FILTER}")
    add_executable(${program} ${main} ${sources})
    set_target_properties(${program} PROPERTIES UNITY_BUILD_BATCH_SIZE 12)
    # GCC takes the sources that a unity file includes for headers.
    target_compile_options(${program} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    target_link_libraries(${program} PRIVATE daymark_test_support daymark_resources ${ARGN})
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM class)
        add_test(NAME ${class} COMMAND ${program} ${class})
        # The machine's zone differs from every test site's, and must not affect any result.
        set_tests_properties(${class} PROPERTIES
            LABELS ${directory}
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;TZ=Pacific/Kiritimati;QTEST_DISABLE_STACK_DUMP=1"
        )
    endforeach()
endfunction()

daymark_add_test_program(ModelsTests models main.cpp)
daymark_add_test_program(StorageTests storage main.cpp PkgConfig::Zip SQLite::SQLite3)
daymark_add_test_program(UiTests ui ui/main.cpp daymark_ui_test_support)
daymark_add_test_program(AppTests app main.cpp PkgConfig::ZXing Qt6::Gui)
daymark_add_test_program(FormatsTests formats main.cpp)
daymark_add_test_program(FaultsTests faults main.cpp daymark_fault_scenarios)

target_compile_definitions(AppTests PRIVATE ZX_USE_UTF8)
add_dependencies(AppTests daymark daymarkctl)
add_dependencies(FormatsTests daymarkctl)
add_dependencies(UiTests daymarkctl)

# CTest starts the tests with the highest cost first, so that none of these runs alone at the end.
foreach(class SyncFaultTest FailoverTest DiskFaultTest ArchiveTest)
    if(TEST ${class})
        set_tests_properties(${class} PROPERTIES COST 100)
    endif()
endforeach()

add_subdirectory(faults)
add_subdirectory(benchmarks EXCLUDE_FROM_ALL)
