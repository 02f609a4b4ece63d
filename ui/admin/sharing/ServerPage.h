#pragma once

#include "models/sharing/Sharing.h"
#include "ui/widgets/Page.h"

namespace daymark {

class Backend;
class RowList;
class ServerForm;

/// Tests a server, and shares the site through it or changes the connection settings.
class ServerPage : public Page
{
    Q_OBJECT

public:
    explicit ServerPage(Backend &backend, QWidget *parent = nullptr);

    /// @p url is empty for a site that is not shared yet.
    void openPage(const QString &url);

signals:
    void siteShared();

private:
    void connectToServer(bool isTestOnly);
    void showReport(const ServerReport &report);

    Backend &m_backend;
    ServerForm *m_form;
    RowList *m_report;
    Button *m_saveButton = nullptr;
    QString m_defaultSubtitle;
};

} // namespace daymark
