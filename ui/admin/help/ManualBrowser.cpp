#include "ui/admin/help/ManualBrowser.h"

#include "ui/admin/help/ManualFormatting.h"
#include "ui/theme/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QCoreApplication>
#include <QDir>
#include <QScrollBar>
#include <QTextBlock>

using namespace Qt::StringLiterals;

namespace daymark {

ManualBrowser::ManualBrowser(QWidget *parent)
    : QTextBrowser(parent)
    , m_docsDirectory(QCoreApplication::applicationDirPath() + "/../share/doc/daymark/docs"_L1)
{
    setObjectName(u"manual"_s);
    setAccessibleName(tr("Manual"));
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    setFont(theme::makeFont(16));
    // A scroll bar that appears on demand would change the width that images are scaled to.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

QUrl ManualBrowser::getContentsUrl() const
{
    return QUrl::fromLocalFile(QDir::cleanPath(m_docsDirectory + "/manual/README.md"_L1));
}

bool ManualBrowser::isInDocsDirectory(const QUrl &url) const
{
    return url.isLocalFile()
           && QDir::cleanPath(url.toLocalFile())
                  .startsWith(QDir::cleanPath(m_docsDirectory) + u'/');
}

Result<> ManualBrowser::loadPage(const QUrl &url)
{
    QString path = url.toLocalFile();
    if (isInDocsDirectory(url) && QFileInfo(path).isDir())
        path = QDir(path).filePath(u"README.md"_s);
    if (!isInDocsDirectory(url) || !path.endsWith(".md"_L1)) {
        return makeFailure(Error::Kind::Refused,
                           tr("Links outside the manual are not opened: %1")
                               .arg(url.toDisplayString(QUrl::PreferLocalFile)));
    }
    QFile file(path);
    if (!file.open(QFile::ReadOnly)) {
        return makeFailure(
            Error::Kind::Io,
            tr("The manual page %1 cannot be read: %2").arg(path, file.errorString()));
    }

    m_pageUrl = QUrl::fromLocalFile(path);
    // The importer would otherwise lay out a table again after each cell, which takes seconds.
    document()->setLayoutEnabled(false);
    // With HTML enabled, a placeholder such as <name> would hide the text after it.
    document()->setMarkdown(QString::fromUtf8(file.readAll()),
                            QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub)
                                | QTextDocument::MarkdownNoHTML);
    formatManualDocument(*document());
    loadImages();
    document()->setLayoutEnabled(true);
    moveCursor(QTextCursor::Start);
    setScrollOffset(0);
    scrollToAnchor(url.fragment(QUrl::FullyDecoded));
    return {};
}

void ManualBrowser::setScrollOffset(int offset)
{
    // Layout is incremental, so the scroll bar's range can lag behind a newly loaded page.
    const int pageHeight = qRound(document()->documentLayout()->documentSize().height());
    verticalScrollBar()->setMaximum(std::max(pageHeight - viewport()->height(), 0));
    verticalScrollBar()->setValue(offset);
}

void ManualBrowser::loadImages()
{
    m_images.clear();
    document()->setBaseUrl(m_pageUrl);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        for (const QList ranges = block.textFormats();
             const QTextLayout::FormatRange &range : ranges) {
            if (!range.format.isImageFormat())
                continue;
            const QUrl url = m_pageUrl.resolved(QUrl(range.format.toImageFormat().name()));
            if (isInDocsDirectory(url))
                m_images.insert(url, QImage(url.toLocalFile()));
        }
    }
    m_maxImageWidth = 0;
    scaleImages();
}

void ManualBrowser::scaleImages()
{
    // The allowance covers the document's margins and one level of list indentation.
    const int maxWidth = std::max(viewport()->width() - 52, 1);
    if (std::exchange(m_maxImageWidth, maxWidth) == maxWidth || m_images.isEmpty())
        return;
    for (auto entry = m_images.cbegin(); entry != m_images.cend(); ++entry) {
        if (entry->isNull())
            continue;
        QImage image =
            entry->scaledToWidth(qRound(std::min(entry->width(), maxWidth) * devicePixelRatio()),
                                 Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
        document()->addResource(QTextDocument::ImageResource, entry.key(), image);
    }
    document()->markContentsDirty(0, document()->characterCount());
}

QVariant ManualBrowser::loadResource(int, const QUrl &)
{
    // A null variant would make QTextDocument read the file itself. loadImages() adds each image.
    QImage placeholder(24, 24, QImage::Format_RGB32);
    placeholder.fill(theme::getColors().line);
    return placeholder;
}

void ManualBrowser::resizeEvent(QResizeEvent *event)
{
    QTextBrowser::resizeEvent(event);
    scaleImages();
}

} // namespace daymark
