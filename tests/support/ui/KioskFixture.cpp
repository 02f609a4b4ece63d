#include "tests/support/ui/KioskFixture.h"

#include "models/core/Language.h"
#include "tests/support/TestRunner.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark::test {

namespace {

constexpr int windowTimeoutMs = 60'000;

Backend &applyThemeAndLanguage(Backend &backend, const Preferences &preferences)
{
    setLanguage(preferences.language.isEmpty() ? u"en"_s : preferences.language);
    if (QLocale().language() == QLocale::English)
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    if (qApp->styleSheet().isEmpty() || preferences.scheme)
        theme::applyScheme(preferences.scheme.value_or(theme::Scheme::Light));
    return backend;
}

int getKeyCode(QChar character)
{
    switch (character.unicode()) {
    case u'\n':
        return Qt::Key_Return;
    case u'\t':
        return Qt::Key_Tab;
    case u'\b':
        return Qt::Key_Backspace;
    case u'\x1b':
        return Qt::Key_Escape;
    default:
        return character.toUpper().unicode();
    }
}

} // namespace

void KioskFixture::addDefaultMembers(const TestSite &site)
{
    site.addMember(u"1001"_s, u"Ora Klein"_s);
    site.addMember(u"1002"_s, u"Maria Lopez"_s);
}

void KioskFixture::addAdmin(const TestSite &site, const QString &name)
{
    requireSuccess(addStaff(site.getContext(), {name}, password));
}

KioskFixture::KioskFixture(TestSite &testSite, bool isLockedDown, const Preferences &preferences)
    : site(testSite)
    , backend(site.services, site.clock)
    , window(applyThemeAndLanguage(backend, preferences), tableReader, preferences)
{
    if (isLockedDown)
        window.showLockedDown();
    else
        window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window, windowTimeoutMs))
        failTest(u"The window did not become active."_s);
    waitUntilIdle();
}

void KioskFixture::pressKeys(const QString &keys, std::chrono::milliseconds keyInterval)
{
    for (const QChar character : keys) {
        site.clock.advanceBy(keyInterval);
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, getKeyCode(character), Qt::NoModifier,
                            character == u'\v' ? QChar(u'\n') : character);
            event.setTimestamp(hasKeyTimestamps ? site.clock.getUptime().count() : 0);
            QCoreApplication::sendEvent(QGuiApplication::focusWindow(), &event);
        }
    }
}

void KioskFixture::scanCode(const QString &keys)
{
    pressKeys(keys, 8ms);
    waitUntilIdle();
}

void KioskFixture::typeText(const QString &keys)
{
    pressKeys(keys, 200ms);
    pressKeys(u"\x01"_s, 200ms); // A non-printing key that ends the wait for a possible scan.
    waitUntilIdle();
}

void KioskFixture::tapButton(const QString &button)
{
    for (const QList widgets = window.findChildren<QAbstractButton *>();
         QAbstractButton * candidateButton : widgets) {
        if (candidateButton->isVisible()
            && (candidateButton->objectName() == button || candidateButton->text() == button)) {
            QTest::mouseClick(candidateButton, Qt::LeftButton);
            return waitUntilIdle();
        }
    }
    failTest(QString::asprintf("No button “%s” is visible.", qPrintable(button)));
}

void KioskFixture::signInAsAdmin()
{
    tapButton(u"staff"_s);
    typeText(password + u'\n');
}

void KioskFixture::waitUntilIdle()
{
    if (!QTest::qWaitFor([this] { return !backend.isBusy(); }, windowTimeoutMs))
        failTest(u"waitUntilIdle timed out: Backend::isBusy() is still true."_s);
}

QString KioskFixture::getScreenName() const
{
    const auto *kiosk = window.findChild<Kiosk *>();
    return kiosk->isVisible() ? kiosk->currentWidget()->objectName() : QString();
}

QString KioskFixture::getLabelText(const char *label) const
{
    return requireWidget<QLabel>(label)->text();
}

QString KioskFixture::getToastText() const
{
    const auto *toast = window.findChild<QWidget *>(u"toast"_s);
    return toast->isVisible() ? toast->accessibleName() : QString();
}

QStringList KioskFixture::listCandidates() const
{
    QStringList names;
    for (const QList widgets = window.findChildren<QAbstractButton *>(u"candidate"_s);
         const QAbstractButton *button : widgets) {
        if (button->isVisible())
            names += button->text();
    }
    return names;
}

QString KioskFixture::collectAllText() const
{
    QStringList texts;
    for (const QList widgets = window.findChildren<QWidget *>(); const QWidget *widget : widgets) {
        texts << widget->property("text").toString() << widget->accessibleName()
              << widget->accessibleDescription();
    }
    return texts.join(u'\n');
}

DaySet KioskFixture::getVisits(const QString &code) const
{
    return requireSuccess(
               site.store->runRead([&](Reader &reader) { return findMember(reader, code); }))
        .history.visits;
}

} // namespace daymark::test
