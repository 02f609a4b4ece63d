#pragma once

#include <QStringList>

#include <functional>

class QWidget;

/// Non-blocking file dialogs. Each calls its callback unless the user cancels.
namespace daymark::dialogs {

using PathCallback = std::function<void(const QString &path)>;

enum class Format { Xlsx, Csv, Pdf, Backup };

/// Opens a save dialog that suggests @p baseName, which has no extension, with the extension of the
/// first of @p formats.
void selectFileToSave(QWidget *parent, const QString &baseName, const QList<Format> &formats,
                      const PathCallback &onSelected);
/// Opens a dialog to select an existing file. @p filter is the default name filter, such as
/// "Pictures (*.png)"; "All files" is also available.
void selectFileToOpen(QWidget *parent, const QString &title, const QString &filter,
                      const PathCallback &onSelected);
void selectBackupFile(QWidget *parent, const PathCallback &onSelected);
void selectDirectory(QWidget *parent, const QString &title, const PathCallback &onSelected);
void selectMirrorDirectory(QWidget *parent, const PathCallback &onSelected);

} // namespace daymark::dialogs
