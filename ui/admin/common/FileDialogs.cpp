#include "ui/admin/common/FileDialogs.h"

#include "models/core/Tr.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace daymark::dialogs {

namespace {

QString getFormatSuffix(Format format)
{
    return QStringList{u"xlsx"_s, u"csv"_s, u"pdf"_s, u"daymark"_s}.at(
        static_cast<qsizetype>(format));
}

QString buildNameFilter(Format format)
{
    const QStringList names{Tr::tr("Excel workbook"), Tr::tr("CSV text"), Tr::tr("PDF document"),
                            Tr::tr("Daymark backup")};
    return u"%1 (*.%2)"_s.arg(names.at(static_cast<qsizetype>(format)), getFormatSuffix(format));
}

QFileDialog *createFileDialog(QWidget *parent, const QString &title, const PathCallback &onSelected)
{
    const QString documentsDirectory =
        QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto *dialog = new QFileDialog(parent, title,
                                   QFileInfo(documentsDirectory).isDir() ? documentsDirectory
                                                                         : QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // On a kiosk the process runs as the owner of the data directory, so the dialog must not rename
    // or delete files.
    dialog->setOption(QFileDialog::ReadOnly);
    dialog->setStyleSheet(u"QToolButton { padding: 8px; }"_s);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onSelected);
    return dialog;
}

} // namespace

void selectFileToSave(QWidget *parent, const QString &baseName, const QList<Format> &formats,
                      const PathCallback &onSelected)
{
    static const QRegularExpression invalidCharacters(uR"([\x00-\x1f/\\:*?"<>|])"_s);
    QStringList filters;
    std::ranges::transform(formats, std::back_inserter(filters), buildNameFilter);
    QFileDialog *dialog = createFileDialog(parent, Tr::tr("Save as"), onSelected);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(getFormatSuffix(formats.first()));
    dialog->selectFile(baseName.left(60).replace(invalidCharacters, u" "_s).simplified() + u'.'
                       + getFormatSuffix(formats.first()));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString &filter) {
        dialog->setDefaultSuffix(
            getFormatSuffix(formats.value(filters.indexOf(filter), formats.first())));
    });
    dialog->open();
}

void selectFileToOpen(QWidget *parent, const QString &title, const QString &filter,
                      const PathCallback &onSelected)
{
    QFileDialog *dialog = createFileDialog(parent, title, onSelected);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({filter, Tr::tr("All files (*)")});
    dialog->open();
}

void selectBackupFile(QWidget *parent, const PathCallback &onSelected)
{
    selectFileToOpen(parent, Tr::tr("Choose a backup"), buildNameFilter(Format::Backup),
                     onSelected);
}

void selectMirrorDirectory(QWidget *parent, const PathCallback &onSelected)
{
    selectDirectory(parent, Tr::tr("Choose a folder on another disk"), onSelected);
}

void selectDirectory(QWidget *parent, const QString &title, const PathCallback &onSelected)
{
    QFileDialog *dialog = createFileDialog(parent, title, onSelected);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

} // namespace daymark::dialogs
