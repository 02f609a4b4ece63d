#pragma once

#include "ui/widgets/Page.h"

#include <QUrl>

namespace daymark {

class ManualBrowser;

/// The installed manual, with a history of the links that were followed.
class ManualPage : public Page
{
    Q_OBJECT

public:
    explicit ManualPage(QWidget *parent = nullptr);

    /// Displays the table of contents and clears the history.
    void openContents();

signals:
    /// Back was activated while the history was empty.
    void closeRequested();

private:
    struct HistoryEntry
    {
        QUrl url;
        int scrollOffset = 0;
    };

    /// Returns false and displays the error if @p url cannot be loaded.
    bool loadPage(const QUrl &url);
    void followLink(const QUrl &link);
    void navigateBack();

    ManualBrowser *m_browser;
    Label *m_errorLabel;
    QList<HistoryEntry> m_history;
};

} // namespace daymark
