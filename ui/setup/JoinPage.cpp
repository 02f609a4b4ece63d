#include "ui/setup/JoinPage.h"

#include "models/backend/Backend.h"
#include "ui/admin/sharing/ServerForm.h"
#include "ui/widgets/RowList.h"
#include "ui/widgets/WidgetFactory.h"

using namespace Qt::StringLiterals;

namespace daymark {

JoinPage::JoinPage(Backend &backend, QWidget *parent)
    : Page(tr("Join a shared site"), parent)
    , m_backend(backend)
    , m_form(new ServerForm)
    , m_sites(new RowList(u"sites"_s, tr("This server has several sites")))
{
    showBackButton();
    setScrollingBody(widgets::createStack({m_sites, m_form}));
    setFocusProxy(m_form);
    setBusy(false);
    const auto startJoin = [this] { joinSite({}); };
    connect(addButton(u"join"_s, tr("Join"), Button::Variant::Primary), &Button::clicked, this,
            startJoin);
    connect(m_form, &Form::formSubmitted, this, startJoin);
    connect(m_form, &ServerForm::fieldEdited, m_sites, &QWidget::hide);
}

void JoinPage::joinSite(const QString &siteId)
{
    using SiteList = QList<SharedSite>;
    m_form->clearError();
    setBusy(true);
    m_backend.runOnDirectory(
        this,
        [siteId, login = m_form->getCredentials()](const Services &services) -> Result<SiteList> {
            const Result<ServerReport> joined = services.sharing.joinSite(login, siteId);
            if (!joined && joined.error().kind == Error::Kind::Ambiguous)
                return services.sharing.testConnection(login).map(&ServerReport::sites);
            DAYMARK_CHECK(joined);
            return SiteList();
        },
        [this](const Result<SiteList> &candidateSites) {
            setBusy(false);
            if (!candidateSites)
                return m_form->showConnectionError(candidateSites.error());
            if (!candidateSites->isEmpty())
                return showSiteChoices(*candidateSites);
            m_form->resetFields();
            emit siteJoined();
        },
        Backend::WorkQueue::Network);
}

void JoinPage::setBusy(bool isBusy)
{
    setEnabled(!isBusy);
    setSubtitle(isBusy ? tr("Copying the site to this machine…")
                       : tr("Its members, rules and staff come with it"));
}

void JoinPage::showSiteChoices(const QList<SharedSite> &sites)
{
    QList<RowList::Row> rows;
    for (const SharedSite &site : sites) {
        const bool hasDuplicateName = std::ranges::count(sites, site.name, &SharedSite::name) > 1;
        rows.append({.key = site.id,
                     .title = site.name,
                     .detail = hasDuplicateName ? site.id : QString(),
                     .actions = {{u"joinSite"_s, tr("Join this one"),
                                  [this, id = site.id] { joinSite(id); }}}});
    }
    m_sites->setRows(rows);
    scrollToTop();
}

} // namespace daymark
