#pragma once

#include <QImage>
#include <QStringList>

class QWidget;

namespace daymark::test {

/// Returns the defects of the visible widgets in @p window and its dialogs: clipped text, controls
/// without an accessible name, and controls outside the Tab order.
[[nodiscard]] QStringList findUiDefects(const QWidget &window);

/// Renders @p window with its open menus and dialogs on top.
[[nodiscard]] QImage captureScreenshot(QWidget &window);

} // namespace daymark::test
