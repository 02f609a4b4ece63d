find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(SQLite3 3.38 REQUIRED GLOBAL)
find_library(CSV_LIBRARY csv REQUIRED)

pkg_check_modules(Hiredis REQUIRED IMPORTED_TARGET hiredis)
pkg_check_modules(MariaDB REQUIRED IMPORTED_TARGET libmariadb)
pkg_check_modules(XlsxWriter REQUIRED IMPORTED_TARGET xlsxwriter)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)

add_library(daymark_storage STATIC)
daymark_add_sources(daymark_storage)
target_link_libraries(daymark_storage
    PUBLIC daymark_models Qt6::Network
    PRIVATE ICU::i18n ICU::uc PkgConfig::Hiredis PkgConfig::MariaDB PkgConfig::XlsxWriter
        PkgConfig::Zip SQLite::SQLite3 ${CSV_LIBRARY}
)
target_precompile_headers(daymark_storage PRIVATE
    <QCoreApplication> <QDateTime> <QMap> <QVariant> <tl/expected.hpp>
)
