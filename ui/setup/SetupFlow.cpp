#include "ui/setup/SetupFlow.h"

#include "models/backend/Backend.h"
#include "models/core/Language.h"
#include "ui/admin/import/ImportPage.h"
#include "ui/setup/JoinPage.h"
#include "ui/setup/MirrorDirectoryPage.h"
#include "ui/setup/PresetChooser.h"
#include "ui/setup/RestorePage.h"
#include "ui/setup/TimeZoneComboBox.h"
#include "ui/widgets/Form.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/WeekdayPicker.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {
constexpr int stepCount = 3;
constexpr QSize maxSetupPageSize(760, 560);
} // namespace

SetupFlow::SetupFlow(Backend &backend, const TableReader &reader, QWidget *parent)
    : QWidget(parent)
    , m_backend(backend)
    , m_pages(new QStackedWidget)
    , m_siteForm(new Form)
    , m_passwordForm(new Form)
    , m_zone(new TimeZoneComboBox)
    , m_closedWeekdays(new WeekdayPicker)
    , m_presets(new PresetChooser)
{
    auto *joinPage = new JoinPage(backend);
    auto *restorePage = new RestorePage(backend);
    addWelcomePage(joinPage, restorePage);
    addSiteStep();
    addRulesStep();
    addPasswordStep();
    auto *importPage = new ImportPage(backend, reader);
    importPage->enableSkipButton();
    m_pages->addWidget(importPage);
    m_pages->addWidget(joinPage);
    m_pages->addWidget(restorePage);

    auto *mirrorDirectoryPage = new MirrorDirectoryPage(backend);
    m_pages->addWidget(mirrorDirectoryPage);
    const auto showMirrorDirectoryPage = [this, mirrorDirectoryPage] {
        advancePage(m_pages->indexOf(mirrorDirectoryPage) - m_pages->currentIndex());
    };
    connect(importPage, &ImportPage::importFinished, this, showMirrorDirectoryPage);
    connect(joinPage, &JoinPage::siteJoined, this, showMirrorDirectoryPage);
    connect(restorePage, &RestorePage::stepFinished, this, showMirrorDirectoryPage);
    connect(restorePage, &RestorePage::finishedDetached, this, &SetupFlow::setupFinished);
    connect(mirrorDirectoryPage, &MirrorDirectoryPage::stepFinished, this,
            &SetupFlow::setupFinished);

    m_pages->setMaximumSize(maxSetupPageSize);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(12, 12, 12, 12);
    layout->addWidget(m_pages);
    advancePage(0);
}

void SetupFlow::addWelcomePage(JoinPage *joinPage, RestorePage *restorePage)
{
    auto *welcome = new Placeholder;
    welcome->setObjectName(u"welcome"_s);
    welcome->setContent({u"check"_s, tr("Welcome to Daymark"),
                         tr("Members check in here, and see their month, their streak and their "
                            "rewards. Setting it up takes about a minute."),
                         tr("Set up a new site")});
    connect(welcome, &Placeholder::actionTriggered, this, [this] { advancePage(1); });
    connect(welcome->addSecondaryAction(u"joinShared"_s, tr("Join a shared site")),
            &Button::clicked, this, [this, joinPage] { advancePage(m_pages->indexOf(joinPage)); });
    connect(welcome->addSecondaryAction(u"restoreBackup"_s, tr("Restore a backup")),
            &Button::clicked, this,
            [this, restorePage] { advancePage(m_pages->indexOf(restorePage)); });
    for (const Page *page : std::initializer_list<Page *>{joinPage, restorePage})
        connect(page, &Page::backRequested, this,
                [this] { advancePage(-m_pages->currentIndex()); });
    QWidget *page = widgets::createStack({welcome, createPreferenceRow()});
    page->setFocusProxy(welcome);
    m_pages->addWidget(page);
}

/// Creates the language and on-screen keyboard controls, which a user may need before the first
/// step.
QWidget *SetupFlow::createPreferenceRow()
{
    m_touchButton =
        widgets::createButton(u"touch"_s, tr("On-screen keyboard"), Button::Variant::Quiet);
    m_touchButton->setIconName(u"keyboard"_s);
    m_touchButton->setCheckable(true);

    connect(m_touchButton, &Button::clicked, this, [this](bool isChecked) {
        m_preferences.treatMouseAsTouch = isChecked;
        emit preferencesChanged(m_preferences);
    });
    QWidget *row = widgets::createRow({m_touchButton, nullptr});
    for (const QList availableLanguages = getLanguages();
         const Language &language : availableLanguages) {
        Button *button = widgets::createButton("language:"_L1 + language.code, language.name,
                                               Button::Variant::Quiet);

        connect(button, &Button::clicked, this, [this, code = language.code] {
            m_preferences.language = code;
            emit preferencesChanged(m_preferences);
        });
        row->layout()->addWidget(button);
    }
    return row;
}

void SetupFlow::setPreferences(const Preferences &preferences)
{
    m_preferences = preferences;
    m_touchButton->setChecked(preferences.treatMouseAsTouch);
}

void SetupFlow::addSiteStep()
{
    m_name = m_siteForm->addLineEdit(u"siteName"_s, tr("Name"));
    m_name->setPlaceholderText(tr("As members know it"));
    m_siteForm->addField(u"zone"_s, tr("Time zone"), m_zone);
    m_siteForm->addField(u"closedWeekdays"_s, tr("Closed on"), m_closedWeekdays,
                         tr("A closed day never breaks anyone's streak."));
    m_siteForm->setFocusProxy(m_name);
    connect(m_zone, &TimeZoneComboBox::currentTextChanged, this, &SetupFlow::showTimeInZone);
    addStep(tr("Your site"), m_siteForm, tr("Continue"), [this] { validateSiteStep(); });
}

void SetupFlow::addRulesStep()
{
    auto *form = new Form;
    form->addField(u"preset"_s, {}, m_presets,
                   tr("The rules can be changed later, and what members have earned stays."));
    form->setFocusProxy(m_presets);
    addStep(tr("Streaks and rewards"), form, tr("Continue"), [this] { advancePage(1); });
}

void SetupFlow::addPasswordStep()
{
    m_password = m_passwordForm->addLineEdit(
        u"password"_s, tr("Password"),
        tr("At least %1 characters. It opens the member list and the settings.")
            .arg(minPasswordLength));
    m_passwordConfirmation = m_passwordForm->addLineEdit(u"passwordAgain"_s, tr("The same again"));
    m_password->setEchoMode(QLineEdit::Password);
    m_passwordConfirmation->setEchoMode(QLineEdit::Password);
    m_passwordForm->setFocusProxy(m_password);
    addStep(tr("Admin password"), m_passwordForm, tr("Create site"), [this] { createSite(); });
}

void SetupFlow::addStep(const QString &title, Form *form, const QString &action,
                        const std::function<void()> &onSubmit)
{
    auto *page = new Page(title);
    page->setSubtitle(tr("Step %1 of %2").arg(m_pages->count()).arg(stepCount));
    page->showBackButton();
    page->setScrollingBody(form);
    page->setFocusProxy(form);
    connect(page->addButton(u"next"_s, action, Button::Variant::Primary), &Button::clicked, this,
            onSubmit);
    connect(form, &Form::formSubmitted, this, onSubmit);
    connect(page, &Page::backRequested, this, [this] { advancePage(-1); });
    m_pages->addWidget(page);
}

void SetupFlow::advancePage(int pageOffset)
{
    showTimeInZone();
    m_pages->setCurrentIndex(m_pages->currentIndex() + pageOffset);
    setFocusProxy(m_pages->currentWidget());
    if (isVisible())
        setFocus();
}

void SetupFlow::showTimeInZone()
{
    QString hint = tr("Type the nearest large city.");
    if (const Result<QTimeZone> zone = m_zone->getTimeZone()) {
        const QDateTime now =
            Site{{.zone = *zone}}.toLocalTime(m_backend.getClock().getCurrentTime());
        hint = tr("It is %1 there. If that is not your time, type the nearest large city.")
                   .arg(locale().toString(now.time(), QLocale::ShortFormat));
    }
    m_siteForm->setHint(u"zone"_s, hint);
}

Result<NewSiteConfig> SetupFlow::buildSiteConfig() const
{
    const Result<QTimeZone> zone = m_zone->getTimeZone();
    DAYMARK_CHECK(zone);
    NewSiteConfig site{.settings = {.name = m_name->text(), .zone = *zone},
                       .rules = Rules::fromPreset(m_presets->getPreset())};
    site.rules.closedWeekdays = m_closedWeekdays->getWeekdays();
    if (site.rules.closedWeekdays.toList().size() == daysPerWeek) {
        return makeFailure(Error::Kind::Invalid, tr("Mark only the days on which you are closed."),
                           ErrorField::ClosedWeekdays);
    }
    DAYMARK_CHECK(buildInitialRecords(site, m_backend.getClock()));
    return site;
}

void SetupFlow::validateSiteStep()
{
    if (const Result<NewSiteConfig> site = buildSiteConfig(); !site)
        return m_siteForm->showError(site.error());
    m_siteForm->clearError();
    advancePage(1);
}

void SetupFlow::createSite()
{
    // A password shorter than minPasswordLength is rejected below, regardless of the confirmation
    // field.
    if (m_password->text().size() >= minPasswordLength
        && m_password->text() != m_passwordConfirmation->text()) {
        if (m_password->hasFocus() && m_passwordConfirmation->text().isEmpty())
            return m_passwordConfirmation->setFocus();
        return m_passwordForm->showError(
            {Error::Kind::Invalid, tr("The two passwords differ."), ErrorField::PasswordAgain});
    }
    Result<NewSiteConfig> site = buildSiteConfig();
    if (!site)
        return m_passwordForm->showError(site.error());
    site->admin = StaffAccount{u"admin"_s, Role::Admin};
    site->adminPassword = m_password->text();

    m_pages->setEnabled(false);
    m_backend.runOnDirectory(
        this,
        [site = *site, &clock = m_backend.getClock()](const Services &services) -> Result<> {
            const Result<QList<Record>> initialRecords = buildInitialRecords(site, clock);
            DAYMARK_CHECK(initialRecords);
            return services.dataDirectory.createSite(*initialRecords);
        },
        [this, admin = site->admin](const Result<> &created) {
            m_pages->setEnabled(true);
            if (!created)
                return m_passwordForm->showError(created.error());
            m_backend.setStaff(admin);
            m_password->clear();
            m_passwordConfirmation->clear();
            advancePage(1);
        });
}

} // namespace daymark
