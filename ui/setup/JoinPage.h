#pragma once

#include "models/sharing/Sharing.h"
#include "ui/widgets/Page.h"

namespace daymark {

class Backend;
class RowList;
class ServerForm;

/// Populates the empty data directory from a site that another machine has shared.
class JoinPage : public Page
{
    Q_OBJECT

public:
    explicit JoinPage(Backend &backend, QWidget *parent = nullptr);

signals:
    void siteJoined();

private:
    /// Joins the site @p siteId. If @p siteId is empty and the server has several sites, lists them
    /// for selection.
    void joinSite(const QString &siteId);
    void setBusy(bool isBusy);
    void showSiteChoices(const QList<SharedSite> &sites);

    Backend &m_backend;
    ServerForm *m_form;
    RowList *m_sites;
};

} // namespace daymark
