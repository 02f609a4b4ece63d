#include "ui/admin/sharing/ServerForm.h"

#include "ui/admin/common/FileDialogs.h"
#include "ui/theme/Icons.h"

#include <QAction>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace daymark {

ServerForm::ServerForm(QWidget *parent)
    : Form(parent)
    , m_url(addLineEdit(u"url"_s, tr("Redis address"),
                        tr("redis://USER@HOST:PORT, rediss:// for an encrypted connection, or "
                           "redis+sentinel://USER@HOST:PORT/MASTER.")))
    , m_password(addLineEdit(u"password"_s, tr("Redis password")))
    , m_caFile(addLineEdit(u"certificate"_s, tr("Certificate authority"),
                           tr("Only if the server's certificate is signed by a CA of your own.")))
{
    m_url->setPlaceholderText(u"redis://daymark@desk.local"_s);
    m_password->setEchoMode(QLineEdit::Password);
    m_caFile->setPlaceholderText(tr("A PEM file"));
    QAction *browseAction =
        m_caFile->addAction(theme::createIcon(u"search"_s), QLineEdit::TrailingPosition);
    browseAction->setText(tr("Choose a file"));
    connect(browseAction, &QAction::triggered, this, &ServerForm::selectCaFile);
    for (const QLineEdit *lineEdit : {m_url, m_password, m_caFile})
        connect(lineEdit, &QLineEdit::textChanged, this, &ServerForm::fieldEdited);
    setFocusProxy(m_url);
}

void ServerForm::resetFields(const QString &url)
{
    // Unlike clear(), setText() also clears the field's undo history.
    m_url->setText(url);
    m_password->setText({});
    m_caFile->setText({});
    clearError();
}

ServerLogin ServerForm::getCredentials() const
{
    return {m_url->text().trimmed(), m_password->text(), m_caFile->text().trimmed()};
}

void ServerForm::showConnectionError(Error error)
{
    // The URL contains the host, the port, the user and the database.
    static const QList addressFields{ErrorField::Host, ErrorField::Port, ErrorField::Database};
    static const QList addressCodes{ErrorCode::Timeout, ErrorCode::ServerFailure,
                                    ErrorCode::MissingPermission};
    if (addressFields.contains(error.field) || addressCodes.contains(error.code))
        error.field = ErrorField::Url;
    showError(error);
}

void ServerForm::selectCaFile()
{
    dialogs::selectFileToOpen(this, tr("Choose the CA's certificate"),
                              tr("Certificates (*.pem *.crt)"),
                              [this](const QString &path) { m_caFile->setText(path); });
}

} // namespace daymark
