pkg_check_modules(ZXing REQUIRED IMPORTED_TARGET zxing)

add_library(daymark_ui STATIC)
daymark_add_sources(daymark_ui)
# daymark-paint links only these and print/, so they must not share an object file with a widget.
set_source_files_properties(theme/Accent.cpp theme/LogoImage.cpp theme/StandardTheme.cpp
    PROPERTIES UNITY_GROUP print
)
target_link_libraries(daymark_ui
    PUBLIC daymark_models Qt6::Widgets
    PRIVATE PkgConfig::ZXing Qt6::Svg
)
target_precompile_headers(daymark_ui PRIVATE
    <QApplication> <QBoxLayout> <QDateTime> <QKeyEvent> <QLabel> <QLineEdit> <QPainter> <QPointer>
    <QPushButton> <QTimeZone> <QTimer> <tl/expected.hpp>
)
