#include "ui/admin/site/SettingsPage.h"

#include "models/site/Sites.h"
#include "ui/admin/common/Session.h"
#include "ui/admin/site/AccentPicker.h"
#include "ui/admin/site/LogoPicker.h"
#include "ui/widgets/Form.h"

#include <QCheckBox>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace daymark {

SettingsPage::SettingsPage(Session &session, QWidget *parent)
    : Page(tr("Settings"), parent)
    , m_backend(session.getBackend())
    , m_form(new Form)
    , m_name(m_form->addLineEdit(u"siteName"_s, tr("Site name"), tr("Shown on the kiosk.")))
    , m_logo(new LogoPicker(session))
    , m_accent(new AccentPicker)
    , m_nameSearch(new QCheckBox(tr("Let members check in by searching for their name")))
    , m_keypad(new QCheckBox(tr("Let members check in by typing their number")))
{
    m_form->addField(u"logo"_s, tr("Logo"), m_logo,
                     tr("A PNG or JPEG picture, shown on the kiosk. It is saved at once."));
    m_form->addField(u"accent"_s, tr("Accent colour"), m_accent,
                     tr("It is made darker or lighter where text would be hard to read."));
    m_form->addField(u"nameSearch"_s, tr("Name search"), m_nameSearch,
                     tr("Anyone at the kiosk can then see a few matches, shortened like “Maria "
                        "L.”, and check one of them in. Calendars and rewards still need a badge, "
                        "a number or the member's PIN."));
    m_form->addField(u"keypad"_s, tr("Number keypad"), m_keypad,
                     tr("A number can be guessed, so it shows less than a badge or a PIN does."));
    setScrollingBody(m_form);
    setFocusProxy(m_name);
    Button *saveButton = addButton(u"save"_s, tr("Save"), Button::Variant::Primary, u"check"_s);
    saveButton->setShortcut(QKeySequence::Save);
    connect(m_name, &QLineEdit::textEdited, this, &SettingsPage::updateSubtitle);
    connect(m_nameSearch, &QCheckBox::clicked, this, &SettingsPage::updateSubtitle);
    connect(m_keypad, &QCheckBox::clicked, this, &SettingsPage::updateSubtitle);
    connect(m_accent, &AccentPicker::accentEdited, this, &SettingsPage::updateSubtitle);
    connect(m_logo, &LogoPicker::saveFinished, this, [this](const std::optional<Error> &error) {
        error ? m_form->showError(*error) : m_form->clearError();
    });
    connect(saveButton, &Button::clicked, this, &SettingsPage::saveSettings);
    connect(m_form, &Form::formSubmitted, this, &SettingsPage::saveSettings);
    discardEdits();
}

void SettingsPage::setSettings(const SiteSettings &settings)
{
    if (m_name->text() == m_savedSettings.name && settings.name != m_savedSettings.name)
        m_name->setText(settings.name);
    if (m_nameSearch->isChecked() == m_savedSettings.isNameSearchEnabled)
        m_nameSearch->setChecked(settings.isNameSearchEnabled);
    if (m_keypad->isChecked() == m_savedSettings.isKeypadEnabled)
        m_keypad->setChecked(settings.isKeypadEnabled);
    if (m_accent->getAccent() == m_savedSettings.accentColor)
        m_accent->setAccent(settings.accentColor);
    m_logo->setLogoDigest(settings.logoDigest);
    m_savedSettings = settings;
}

void SettingsPage::discardEdits()
{
    m_name->setText(m_savedSettings.name);
    m_nameSearch->setChecked(m_savedSettings.isNameSearchEnabled);
    m_keypad->setChecked(m_savedSettings.isKeypadEnabled);
    m_accent->setAccent(m_savedSettings.accentColor);
    m_form->clearError();
    updateSubtitle();
}

void SettingsPage::updateSubtitle()
{
    const bool isModified = m_name->text() != m_savedSettings.name
                            || m_accent->getAccent() != m_savedSettings.accentColor
                            || m_nameSearch->isChecked() != m_savedSettings.isNameSearchEnabled
                            || m_keypad->isChecked() != m_savedSettings.isKeypadEnabled;
    setSubtitle(isModified ? tr("Not saved yet") : tr("For every kiosk of this site"));
}

void SettingsPage::saveSettings()
{
    // Write only the edited fields, so that concurrent changes to the others are kept.
    const auto applyEdits = [previousSettings = m_savedSettings, name = m_name->text(),
                             accent = m_accent->getAccent(), nameSearch = m_nameSearch->isChecked(),
                             isKeypadEnabled = m_keypad->isChecked()](SiteSettings &settings) {
        if (name != previousSettings.name)
            settings.name = name;
        if (accent != previousSettings.accentColor)
            settings.accentColor = accent;
        if (nameSearch != previousSettings.isNameSearchEnabled)
            settings.isNameSearchEnabled = nameSearch;
        if (isKeypadEnabled != previousSettings.isKeypadEnabled)
            settings.isKeypadEnabled = isKeypadEnabled;
    };
    m_backend.runJob(
        Backend::WorkQueue::Staff, this,
        [applyEdits](const Context &context) { return changeSettings(context, applyEdits); },
        [this](const Result<Site> &site) {
            if (!site)
                return m_form->showError(site.error());
            m_savedSettings = site->settings;
            discardEdits();
            setSubtitle(tr("Saved"));
        });
}

} // namespace daymark
