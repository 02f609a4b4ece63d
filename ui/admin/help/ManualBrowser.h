#pragma once

#include "models/core/Result.h"

#include <QTextBrowser>

namespace daymark {

/// Renders the Markdown files of one directory tree. It reads no file outside that tree and starts
/// no program. A click on a link only emits anchorClicked().
class ManualBrowser : public QTextBrowser
{
    Q_OBJECT

public:
    explicit ManualBrowser(QWidget *parent = nullptr);

    /// Defaults to share/doc/daymark/docs under the program's installation prefix.
    void setDocsDirectory(const QString &directory) { m_docsDirectory = directory; }
    [[nodiscard]] QUrl getContentsUrl() const;
    /// The base of the displayed page's relative links. Empty before the first page is loaded.
    [[nodiscard]] const QUrl &getPageUrl() const { return m_pageUrl; }

    /// Displays the absolute @p url and scrolls to its fragment. An error changes nothing.
    Result<> loadPage(const QUrl &url);
    void setScrollOffset(int offset);

protected:
    QVariant loadResource(int type, const QUrl &name) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    [[nodiscard]] bool isInDocsDirectory(const QUrl &url) const;
    void loadImages();
    void scaleImages();

    QString m_docsDirectory;
    QUrl m_pageUrl;
    QHash<QUrl, QImage> m_images; ///< The displayed page's images at their original size.
    int m_maxImageWidth = 0;
};

} // namespace daymark
