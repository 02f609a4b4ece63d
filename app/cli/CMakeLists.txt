find_package(CLI11 REQUIRED)

add_executable(daymarkctl)
daymark_add_sources(daymarkctl)
target_link_libraries(daymarkctl PRIVATE daymark_storage daymark_resources CLI11::CLI11)
target_compile_definitions(daymarkctl PRIVATE DAYMARK_VERSION="${PROJECT_VERSION}")
target_precompile_headers(daymarkctl PRIVATE
    <QCoreApplication> <QJsonArray> <QJsonObject> <QMap> <QTimeZone> <tl/expected.hpp>
)
