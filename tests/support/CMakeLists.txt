add_library(daymark_test_support STATIC)
daymark_add_sources(daymark_test_support)
target_link_libraries(daymark_test_support PUBLIC daymark_storage Qt6::Test)
target_precompile_headers(daymark_test_support PRIVATE <QTest> <tl/expected.hpp>)
