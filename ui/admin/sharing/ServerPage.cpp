#include "ui/admin/sharing/ServerPage.h"

#include "models/backend/Backend.h"
#include "models/sharing/SharingOperations.h"
#include "ui/admin/sharing/ServerForm.h"
#include "ui/widgets/RowList.h"
#include "ui/widgets/WidgetFactory.h"

using namespace Qt::StringLiterals;

namespace daymark {

ServerPage::ServerPage(Backend &backend, QWidget *parent)
    : Page(tr("Server"), parent)
    , m_backend(backend)
    , m_form(new ServerForm)
    , m_report(new RowList(u"report"_s, {}))
{
    showBackButton();
    setScrollingBody(widgets::createStack({m_report, m_form}));
    setFocusProxy(m_form);
    connect(addButton(u"test"_s, tr("Test")), &Button::clicked, this,
            [this] { connectToServer(true); });
    m_saveButton = addButton(u"save"_s, tr("Share"), Button::Variant::Primary, u"check"_s);
    connect(m_saveButton, &Button::clicked, this, [this] { connectToServer(false); });
    connect(m_form, &Form::formSubmitted, this, [this] { connectToServer(true); });
    connect(m_form, &ServerForm::fieldEdited, m_report, &QWidget::hide);
}

void ServerPage::openPage(const QString &url)
{
    m_defaultSubtitle = url.isEmpty() ? tr("Other sites on it are left alone")
                                      : tr("Give the password, and any CA, again");
    setSubtitle(m_defaultSubtitle);
    m_saveButton->setText(url.isEmpty() ? tr("Share") : tr("Save"));
    m_form->resetFields(url);
    m_report->hide();
}

void ServerPage::connectToServer(bool isTestOnly)
{
    m_form->clearError();
    m_report->hide();
    setSubtitle(isTestOnly ? tr("Testing…") : tr("Sending the site to the server…"));
    setEnabled(false);
    m_backend.runJob(
        Backend::WorkQueue::Network, this,
        [isTestOnly, credentials = m_form->getCredentials(),
         &sharing = m_backend.getServices().sharing](const Context &context) {
            return (isTestOnly ? testServer : shareSite)(context, sharing, credentials);
        },
        [this, isTestOnly](const Result<ServerReport> &report) {
            setEnabled(true);
            setSubtitle(m_defaultSubtitle);
            if (!report)
                return m_form->showConnectionError(report.error());
            if (isTestOnly)
                return showReport(*report);
            m_form->resetFields();
            emit siteShared();
        });
}

void ServerPage::showReport(const ServerReport &report)
{
    QStringList names;
    for (const SharedSite &site : report.sites)
        names.append(site.name);
    QList<RowList::Row> rows{{.title = tr("Daymark can use this server"),
                              .detail = names.isEmpty()
                                            ? tr("No site is shared on it yet.")
                                            : tr("It holds: %1.").arg(names.join(", "_L1))}};
    for (const QString &warning : report.warnings)
        rows.append({.key = warning, .detail = warning, .isError = true});
    m_report->setRows(rows);
    scrollToTop();
    if (isVisible())
        m_saveButton->setFocus();
}

} // namespace daymark
