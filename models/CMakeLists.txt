find_package(tl-expected REQUIRED)
pkg_check_modules(Sodium REQUIRED IMPORTED_TARGET libsodium)

add_library(daymark_models STATIC)
daymark_add_sources(daymark_models)
target_link_libraries(daymark_models
    PUBLIC daymark_options Qt6::Core tl::expected
    PRIVATE PkgConfig::Sodium
)
target_precompile_headers(daymark_models PRIVATE
    <QCoreApplication> <QDateTime> <QJsonObject> <QMap> <tl/expected.hpp>
)
