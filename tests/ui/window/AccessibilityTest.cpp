#include "models/core/DateFormatting.h"
#include "models/core/Language.h"
#include "models/members/Pins.h"
#include "tests/support/TestRunner.h"
#include "tests/support/ui/KioskFixture.h"
#include "ui/widgets/MonthHeatmap.h"
#include "ui/widgets/RewardPanel.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollBar>
#include <QSettings>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTableView>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

namespace {

/// A site where a visit today gives Ora a 7-day streak.
struct AccessibilitySite : TestSite
{
    AccessibilitySite()
    {
        KioskFixture::addDefaultMembers(*this);
        KioskFixture::addAdmin(*this);
        addHistory(u"1001"_s, u"02-20..02-28 03-03..03-08"_s);
    }
};

/// Sends simulated touch events to the window.
struct TouchSimulator
{
    void dragVertically(const QWidget *widget, QPoint from, int deltaY) const
    {
        QWindow *window = widget->window()->windowHandle();
        const QPoint start = widget->mapTo(widget->window(), from);
        QTest::touchEvent(window, device.get()).press(0, start);
        for (int step = 1; deltaY != 0 && step <= 10; ++step) {
            QTest::touchEvent(window, device.get()).move(0, start + QPoint(0, deltaY * step / 10));
            QTest::qWait(20);
        }
        QTest::touchEvent(window, device.get()).release(0, start + QPoint(0, deltaY));
        QCoreApplication::processEvents();
        fixture.waitUntilIdle();
    }

    /// Taps the visible widget whose object name or button text is @p name.
    void tapWidget(const QString &name) const
    {
        for (const QList widgets = fixture.window.findChildren<QWidget *>();
             const QWidget *widget : widgets) {
            const auto *button = qobject_cast<const QAbstractButton *>(widget);
            if (widget->isVisible()
                && (widget->objectName() == name || (button && button->text() == name)))
                return dragVertically(widget, widget->rect().center(), 0);
        }
        failTest(QString::asprintf("No visible widget has the object name or text “%s”.",
                                   qPrintable(name)));
    }

    void typeText(const QString &text) const
    {
        for (const QChar letter : text)
            tapWidget(letter);
    }

    [[nodiscard]] bool isKeyboardVisible() const
    {
        return std::ranges::any_of(fixture.window.findChildren<QWidget *>(u"screenKeyboard"_s),
                                   &QWidget::isVisible);
    }

    KioskFixture &fixture;
    std::unique_ptr<QPointingDevice> device{QTest::createTouchDevice()};
};

void moveFocusByTab(KioskFixture &fixture, const QString &name)
{
    for (int pressCount = 0; pressCount < 60 && QApplication::focusWidget()->objectName() != name;
         ++pressCount)
        fixture.pressKeys(u"\t"_s, 300ms);
    QCOMPARE(QApplication::focusWidget()->objectName(), name);
}

QStringList capturedLogLines;

} // namespace

class AccessibilityTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyTouchOnlySetup()
    {
        TestSite empty(std::nullopt);
        KioskFixture fixture(empty);
        const TouchSimulator touch{fixture};
        touch.tapWidget(u"placeholderAction"_s);
        QVERIFY(!touch.isKeyboardVisible());
        touch.tapWidget(u"siteName"_s);
        QVERIFY(touch.isKeyboardVisible());
        touch.tapWidget(u"shift"_s);
        touch.typeText(u"Gymm"_s);
        touch.tapWidget(u"erase"_s);

        touch.tapWidget(u"nextField"_s);
        touch.typeText(u"oslo"_s); // The completer popup stays open during typing.
        QCOMPARE(fixture.requireWidget<QComboBox>("zone")->currentText(), u"oslo"_s);
        QApplication::activePopupWidget()->close();
        touch.tapWidget(u"next"_s);
        QTRY_VERIFY(!touch.isKeyboardVisible());
        touch.tapWidget(u"next"_s);
        touch.tapWidget(u"password"_s);
        for (int field = 0; field < 2; ++field) {
            touch.typeText(u"longsecret"_s);
            touch.tapWidget(u"enter"_s);
        }
        empty.reopenStore();
        const Site site = requireSuccess(loadSite(empty.getContext()));
        QCOMPARE(site.settings.name, u"Gym"_s);
        QCOMPARE(site.settings.zone.id(), "Europe/Oslo"_ba);
        requireSuccess(authenticateStaff(empty.getContext(), u"admin"_s, u"longsecret"_s));

        // The remaining page can browse files, so it must lock after the idle timeout.
        QTRY_VERIFY(fixture.getLabelText("title").contains("Import"_L1));
        QTRY_VERIFY((empty.clock.advanceBy(4min), fixture.getScreenName() == "idle"_L1));
        QVERIFY(!fixture.backend.getStaff());
    }

    void verifyScreenKeyboardIsShownOnlyForTouchInput()
    {
        AccessibilitySite site;
        KioskFixture fixture(site);
        const TouchSimulator touch{fixture};
        fixture.signInAsAdmin();
        fixture.tapButton(u"membersSection"_s);
        QTest::mouseClick(fixture.requireWidget<QLineEdit>("search"), Qt::LeftButton);
        QCoreApplication::processEvents();
        QVERIFY(!touch.isKeyboardVisible());

        touch.tapWidget(u"search"_s);
        fixture.scanCode(u"1002\n"_s);
        QVERIFY(touch.isKeyboardVisible());
        fixture.typeText(u"o"_s);
        QVERIFY(!touch.isKeyboardVisible());
        QCOMPARE(fixture.requireWidget<QLineEdit>("search")->text(), u"o"_s);
    }

    void verifyDragScrollsWithoutActivatingRow()
    {
        AccessibilitySite site;
        for (int number = 2000; number < 2040; ++number)
            site.addMember(QString::number(number), u"Member %1"_s.arg(number));
        KioskFixture fixture(site, false, {.reducedMotion = true});
        const TouchSimulator touch{fixture};
        fixture.signInAsAdmin();
        touch.tapWidget(u"membersSection"_s);
        const auto *table = fixture.requireWidget<QTableView>("members");
        touch.dragVertically(table->viewport(), {200, 400}, -300);
        QVERIFY(table->verticalScrollBar()->value() > 100);
        QVERIFY(table->isVisible());
        touch.dragVertically(table->viewport(), {200, 100}, 0);
        QVERIFY(fixture.getLabelText("title").startsWith("Member 20"_L1));
    }

    void verifyWheelScrollsPageWithoutChangingField()
    {
        AccessibilitySite site;
        KioskFixture fixture(site);
        fixture.window.resize(800, 480);
        fixture.signInAsAdmin();
        fixture.tapButton(u"rulesSection"_s);
        QCoreApplication::processEvents();
        const auto *goal = fixture.requireWidget<QSpinBox>("weeklyGoal");
        const QPointF before = goal->mapTo(&fixture.window, QPointF(10, 10));
        QWheelEvent wheel(before, fixture.window.mapToGlobal(before), {}, {0, -120}, {}, {},
                          Qt::NoScrollPhase, false);
        QSpontaneKeyEvent::setSpontaneous(&wheel);
        qApp->notify(fixture.window.windowHandle(), &wheel);
        QCOMPARE(goal->value(), 3);
        QVERIFY(goal->mapTo(&fixture.window, QPointF(10, 10)).y() < before.y());
    }

    void verifyKeyboardOnlyMakeUpAndSort()
    {
        AccessibilitySite site;
        requireSuccess(setPin(site.getContext(), u"1001"_s, u"2468"_s));
        KioskFixture fixture(site);
        fixture.typeText(u"1001\n"_s);
        moveFocusByTab(fixture, u"offer"_s);
        fixture.typeText(u"\n2468\n"_s);
        moveFocusByTab(fixture, u"offerMakeUp"_s);
        fixture.typeText(u"\n"_s);
        moveFocusByTab(fixture, u"useCard"_s);
        fixture.typeText(u"\n2468\n"_s);
        QCOMPARE(site.loadView(u"1001"_s).stats.streak, 8);

        fixture.typeText(u"\x1b"_s);
        moveFocusByTab(fixture, u"staff"_s);
        fixture.typeText(u"\n"_s);
        fixture.typeText(KioskFixture::password + u'\n');
        moveFocusByTab(fixture, u"membersSection"_s);
        fixture.typeText(u" "_s);
        moveFocusByTab(fixture, u"members"_s);
        const QAbstractItemModel *model = fixture.requireWidget<QTableView>("members")->model();
        QCOMPARE(model->index(0, 0).data(), u"Maria Lopez"_s);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down, Qt::AltModifier);
        QTRY_COMPARE(model->index(0, 0).data(), u"Ora Klein"_s);
    }

    void verifyGreetingAndDaysAreAccessible()
    {
        AccessibilitySite site;
        KioskFixture fixture(site);
        fixture.scanCode(u"1001\n"_s);
        const QString accessibleName =
            QAccessible::queryAccessibleInterface(QApplication::focusWidget())
                ->text(QAccessible::Name);
        QVERIFY(accessibleName.startsWith(u"Welcome back, Ora\nChecked in at 08:00"_s));
        QVERIFY(accessibleName.contains("7 day streak"_L1));

        auto *heatmap = fixture.requireWidget<MonthHeatmap>();
        const QAccessibleInterface *month = QAccessible::queryAccessibleInterface(heatmap);
        constexpr int buttonCount = 2;
        QCOMPARE(month->childCount(), buttonCount + 31);
        QCOMPARE(month->child(buttonCount)->text(QAccessible::Name),
                 u"Sunday, 1 March 2026: Missed"_s);
        const QAccessibleInterface *today = month->child(buttonCount + 8);
        QCOMPARE(today->text(QAccessible::Name),
                 u"Monday, 9 March 2026: Visited, day 7 of a streak, earned a reward"_s);
        const QPoint center =
            heatmap->mapToGlobal(heatmap->getDayRect(makeDay("2026-03-09")).center());
        QCOMPARE(month->childAt(center.x(), center.y()), today);
        QCOMPARE(month->indexOfChild(today), buttonCount + 8);

        fixture.tapButton(u"done"_s);
        QVERIFY(!today->isValid());
        QVERIFY(!fixture.collectAllText().contains("Ora"_L1));
    }

    void verifyScanDetectionWithoutKeyTimestamps()
    {
        AccessibilitySite site;
        KioskFixture fixture(site);
        fixture.hasKeyTimestamps = false;
        fixture.scanCode(u"1001\n"_s);
        fixture.tapButton(u"done"_s);
        fixture.signInAsAdmin();
        fixture.tapButton(u"membersSection"_s);
        fixture.scanCode(u"1002\n"_s);
        QCOMPARE(fixture.getToastText(), u"Maria is checked in"_s);
        fixture.typeText(u"1001\n"_s);
        QCOMPARE(fixture.getLabelText("title"), u"Ora Klein"_s);
    }

    void verifyReducedMotionDisablesRewardAnimation()
    {
        AccessibilitySite site;
        KioskFixture fixture(site, false, {.reducedMotion = true});
        const QSignalSpy animationSpy(fixture.window.findChild<RewardPanel *>(),
                                      &RewardPanel::celebrationStarted);
        fixture.scanCode(u"1001\n"_s);
        QVERIFY(fixture.collectAllText().contains("Earned: Coupon"_L1));
        QVERIFY(animationSpy.isEmpty());
    }

    void verifySoundsAreOptInAndDistinctPerOutcome()
    {
        // A test machine has no sound card, so a stub aplay records a checksum of its input.
        const QTemporaryDir directory;
        QFile player(directory.filePath(u"aplay"_s));
        QVERIFY(player.open(QFile::WriteOnly));
        player.write("#!/bin/sh\ncksum >>\"$0.heard\"\n");
        player.close();
        player.setPermissions(QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", QFile::encodeName(directory.path()) + ':' + qgetenv("PATH"));
        const auto readSoundChecksums = [&] {
            QFile file(directory.filePath(u"aplay.heard"_s));
            return QString::fromUtf8(file.open(QFile::ReadOnly) ? file.readAll() : QByteArray())
                .split(u'\n', Qt::SkipEmptyParts);
        };

        AccessibilitySite site;
        KioskFixture fixture(site);
        fixture.scanCode(u"1002\n"_s);
        fixture.tapButton(u"done"_s);
        fixture.signInAsAdmin();
        fixture.tapButton(u"preferencesSection"_s);
        fixture.requireWidget<QAbstractButton>("sounds")->click();
        for (int count = 0; const QString &code : {u"1001\n"_s, u"1001\n"_s, u"9999\n"_s}) {
            fixture.scanCode(code);
            ++count;
            QTRY_COMPARE(readSoundChecksums().size(), count);
        }
        QCOMPARE(readSoundChecksums().removeDuplicates(), 0);
    }

    void verifyLanguageChangeIsAppliedAndSaved()
    {
        AccessibilitySite site;
        KioskFixture fixture(site);
        QSettings settings(site.directory.filePath(u"window.conf"_s), QSettings::IniFormat);
        connect(&fixture.window, &MainWindow::preferencesChanged, &settings,
                [&](const Preferences &preferences) { preferences.writeSettings(settings); });
        fixture.signInAsAdmin();
        fixture.tapButton(u"preferencesSection"_s);
        QTest::keyClick(fixture.requireWidget<QComboBox>("language"), Qt::Key_End);
        QTRY_COMPARE(QLocale().name(), u"zh_CN"_s);
        QCOMPARE(fixture.requireWidget<QComboBox>("language")->currentText(), u"简体中文"_s);
        QCOMPARE(Preferences::readSettings(settings), Preferences{.language = u"zh_CN"_s});

        fixture.tapButton(u"lock"_s);
        fixture.scanCode(u"1001\n"_s);
        QVERIFY(fixture.getLabelText("date").contains(u"日 星期一"_s));
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), u"取消"_s);

        settings.setValue("version"_L1, 2);
        QVERIFY(!Preferences::readSettings(settings));
    }

    void verifyDateFormatsUseLocaleTerritory()
    {
        setLanguage(u"en"_s);
        const QDate date(2026, 3, 9);
        QLocale::setDefault(QLocale(u"en_US"_s));
        QCOMPARE(formatDate(date, DateFormat::LongWeekday), u"Monday March 9"_s);
        QCOMPARE(formatDate(date, DateFormat::WeekdayYear), u"Mon Mar 9, 2026"_s);
        QCOMPARE(formatDate(date, DateFormat::MonthYear), u"Mar 2026"_s);
        QLocale::setDefault(QLocale(u"en_GB"_s));
        QCOMPARE(formatDate(date, DateFormat::WeekdayYear), u"Mon 9 Mar 2026"_s);
    }

    void verifyLockClearsClipboard()
    {
        AccessibilitySite site;
        KioskFixture fixture(site, true);
        fixture.signInAsAdmin();
        QApplication::clipboard()->setText(u"ora@example.org"_s);
        fixture.tapButton(u"lock"_s);
        fixture.tapButton(u"findName"_s);
        QTest::keySequence(fixture.requireWidget<QLineEdit>("name"), QKeySequence::Paste);
        QVERIFY(fixture.requireWidget<QLineEdit>("name")->text().isEmpty());
    }

    void verifyStateChangesAreLoggedOnceWithoutPersonalData()
    {
        AccessibilitySite site;
        KioskFixture fixture(site);
        const QtMessageHandler previousHandler = qInstallMessageHandler(
            [](QtMsgType, const QMessageLogContext &context, const QString &line) {
                if (QLatin1StringView(context.category) == "daymark"_L1)
                    capturedLogLines += line;
            });
        const auto handlerGuard =
            qScopeGuard([previousHandler] { qInstallMessageHandler(previousHandler); });
        fixture.backend.setSyncState({SyncState::Phase::Offline, u"redis://desk:secret@host"_s});
        fixture.backend.setSyncState({SyncState::Phase::Offline, u"Another reason"_s});
        fixture.scanCode(u"1001\n9999\n"_s);
        site.clock.setWallClock(makeInstant("1970-01-01T00:00:30Z"));
        QTRY_COMPARE(capturedLogLines,
                     QStringList({u"The server is out of reach"_s, u"The clock looks wrong"_s}));
    }
};

DAYMARK_REGISTER_TEST(AccessibilityTest)
#include "AccessibilityTest.moc"
