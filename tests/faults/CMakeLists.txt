add_library(daymark_faulty_disk MODULE FaultyDisk.cpp FaultyDiskProtocol.h)
target_link_libraries(daymark_faulty_disk PRIVATE daymark_options ${CMAKE_DL_LIBS})
# The library is called before the sanitizer runtime is initialized, and from within that runtime.
target_compile_options(daymark_faulty_disk PRIVATE -fno-sanitize=all)
target_link_options(daymark_faulty_disk PRIVATE -fno-sanitize=all)
set_target_properties(daymark_faulty_disk PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "(Test|FaultyDisk)\\.cpp$")
add_library(daymark_fault_scenarios STATIC ${sources})
set_target_properties(daymark_fault_scenarios PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(daymark_fault_scenarios PUBLIC daymark_test_support)
target_compile_definitions(daymark_fault_scenarios
    PRIVATE DAYMARK_FAULTY_DISK="$<TARGET_FILE:daymark_faulty_disk>"
)
add_dependencies(daymark_fault_scenarios daymark_faulty_disk daymarkctl)
