#include "ui/setup/RecoveryPage.h"

#include "models/backend/Backend.h"
#include "models/backup/BackupOperations.h"
#include "ui/widgets/Form.h"
#include "ui/widgets/Page.h"
#include "ui/widgets/RowList.h"
#include "ui/widgets/WidgetFactory.h"

#include <QGridLayout>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {
constexpr QSize maxRecoveryPageSize(760, 480);
}

RecoveryPage::RecoveryPage(Backend &backend, const BackupContents &backup, QWidget *parent)
    : QWidget(parent)
    , m_backend(backend)
    , m_path(backup.path)
    , m_form(new Form)
{
    setObjectName(u"recovery"_s);
    auto *page = new Page(tr("Please see the desk"));
    page->setSubtitle(tr("Check-ins cannot be saved: the database is damaged"));
    Button *restoreButton = page->addButton(u"recover"_s, tr("Restore"), Button::Variant::Primary);

    Label *explanation = widgets::createParagraph({});
    explanation->setText(
        tr("The newest good backup is from %1. Restoring it gets the kiosk going again. "
           "The damaged database is set aside, and is deleted when a member is next erased.")
            .arg(formatLocalDateTime(backup.createdAt)));
    m_form->addField(u"offer"_s, tr("For staff"), explanation);
    if (backup.hasAdmin) {
        m_password = m_form->addLineEdit(u"password"_s, tr("An admin's password"));
        m_password->setEchoMode(QLineEdit::Password);
    }
    setFocusProxy(m_password ? static_cast<QWidget *>(m_password) : page);
    page->setScrollingBody(m_form);
    page->setMaximumSize(maxRecoveryPageSize);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(12, 12, 12, 12);
    layout->addWidget(page);

    connect(restoreButton, &Button::clicked, this, &RecoveryPage::restoreBackup);
    connect(m_form, &Form::formSubmitted, this, &RecoveryPage::restoreBackup);
}

void RecoveryPage::restoreBackup()
{
    setEnabled(false);
    m_backend.runOnDirectory(
        this,
        [path = m_path, password = m_password ? m_password->text() : QString(),
         &clock = m_backend.getClock()](const Services &services) {
            return recoverFromDamage(services.backups, clock, path, password);
        },
        [this](const Result<RestoreResult> &restored) {
            setEnabled(true);
            if (m_password)
                m_password->setText({});
            if (restored)
                emit databaseRecovered();
            else
                m_form->showError(restored.error());
        });
}

} // namespace daymark
