# Benchmarks print measurements beside a baseline's and check their results. They are not tests:
# none fails on a duration.
add_custom_target(benchmarks)
add_dependencies(benchmarks daymark daymarkctl)

file(GLOB sources CONFIGURE_DEPENDS *Benchmark.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE daymark_test_support daymark_resources SQLite::SQLite3)
    add_dependencies(benchmarks ${name})
endforeach()

foreach(name Greeting Memory Screens)
    target_link_libraries(${name}Benchmark PRIVATE daymark_ui_test_support)
endforeach()
