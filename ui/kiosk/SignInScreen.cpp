#include "ui/kiosk/SignInScreen.h"

#include "ui/input/Keyboard.h"
#include "ui/kiosk/AutoFitLabel.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Card.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListView>

using namespace Qt::StringLiterals;

namespace daymark {

SignInScreen::SignInScreen(Backend &backend, QWidget *parent)
    : Screen(parent)
    , m_backend(backend)
    , m_title(new AutoFitLabel(this, u"title"_s, QFont::Bold, &theme::Colors::textColor,
                               Qt::AlignHCenter))
    , m_name(new QComboBox(this))
    , m_password(new QLineEdit(this))
    , m_submitButton(new Button(tr("Sign in"), Button::Variant::Primary, this))
    , m_backButton(addBackButton())
    , m_errorLabel(addParagraph(u"problem"_s, Qt::AlignHCenter | Qt::AlignTop))
    , m_keyboardCard(new Card(this))
    , m_keyboard(new Keyboard(m_password, this))
{
    setObjectName(u"signIn"_s);
    m_name->setObjectName(u"staffName"_s);
    m_name->setAccessibleName(tr("Name"));
    // QListView rows use the style sheet's padding, which touch input needs.
    m_name->setView(new QListView);
    m_name->hide();
    m_password->setObjectName(u"password"_s);
    m_password->setEchoMode(QLineEdit::Password);
    m_password->setPlaceholderText(tr("Password"));
    m_password->setAccessibleName(m_password->placeholderText());
    m_password->setContextMenuPolicy(Qt::NoContextMenu);
    m_submitButton->setObjectName(u"submit"_s);
    m_errorLabel->setRole(Label::Role::Error);
    setFocusProxy(m_password);

    connect(m_name, &QComboBox::activated, this, [this] { m_password->setFocus(); });
    connect(m_password, &QLineEdit::textEdited, this, [this] {
        if (m_name->count() > 0)
            setErrorMessage({});
    });
    connect(m_password, &QLineEdit::returnPressed, this, &SignInScreen::submitPassword);
    connect(m_submitButton, &Button::clicked, this, &SignInScreen::submitPassword);
}

void SignInScreen::requestPassword(const QString &title)
{
    m_title->setText(title);
    m_submitButton->setEnabled(false);
    m_backend.runJob(Backend::WorkQueue::Staff, this, listStaff,
                     [this](const Result<QList<StaffAccount>> &staff) { setAccounts(staff); });
}

void SignInScreen::resetState()
{
    m_requests.invalidateTokens();
    m_name->hidePopup();
    m_password->setText({});
    m_keyboard->resetModifiers();
    setErrorMessage({});
}

void SignInScreen::setAccounts(const Result<QList<StaffAccount>> &staff)
{
    const QString previousName = m_name->currentText();
    m_name->clear();
    for (const QList accounts = staff.value_or(QList<StaffAccount>());
         const StaffAccount &account : accounts)
        m_name->addItem(account.name);
    m_name->setCurrentText(previousName);
    m_name->setVisible(m_name->count() > 1);
    m_submitButton->setEnabled(m_name->count() > 0);
    if (!staff) {
        setErrorMessage(staff.error().message);
    } else if (staff->isEmpty()) {
        setErrorMessage(tr("This site has no staff yet, so it stays locked. In a terminal, run "
                           "“daymarkctl staff add NAME”."));
    }
    updateLayout();
}

void SignInScreen::submitPassword()
{
    if (!m_submitButton->isEnabled() || m_password->text().isEmpty())
        return;
    m_submitButton->setEnabled(false);
    m_backend.runJob(
        Backend::WorkQueue::Staff, this, m_requests.getToken(),
        [name = m_name->currentText(), password = m_password->text()](const Context &context) {
            return authenticateStaff(context, name, password);
        },
        [this](const Result<StaffAccount> &account) {
            m_submitButton->setEnabled(true);
            m_password->setText({});
            if (account)
                emit staffAuthenticated(*account);
            else
                setErrorMessage(account.error().message);
        });
}

void SignInScreen::setErrorMessage(const QString &message)
{
    m_errorLabel->setText(message);
    m_password->setAccessibleDescription(message);
    theme::setInvalid(m_password, !message.isEmpty());
}

void SignInScreen::layoutChildren(const QRectF &contentRect)
{
    QRectF area = contentRect;
    QRectF header = takeTopStrip(area, touchHeight, gap);
    placeChild(m_backButton, takeLeftStrip(header, 170, 16), 24);
    placeChild(m_title, header.adjusted(0, 0, isPortrait() ? 0 : -186, 0), 40);

    const QRectF keyboard = takeBottomStrip(area, isPortrait() ? 440 : 384, 8);
    placeChild(m_keyboardCard, keyboard);
    placeChild(m_keyboard, keyboard.adjusted(16, 16, -16, -16));

    const bool hasAccountSelector = !m_name->isHidden();
    area = makeCenteredRect(area, {hasAccountSelector ? 1040. : 760., isPortrait() ? 320. : 210.});
    if (hasAccountSelector && isPortrait())
        placeChild(m_name, takeTopStrip(area, 88, 16), 28);
    QRectF row = takeTopStrip(area, 88, 16);
    if (hasAccountSelector && !isPortrait())
        placeChild(m_name, takeLeftStrip(row, 300, 16), 28);
    placeChild(m_submitButton, takeRightStrip(row, 200, 16), 26);
    placeChild(m_password, row, 28);
    placeChild(m_errorLabel, area, 22);
}

} // namespace daymark
