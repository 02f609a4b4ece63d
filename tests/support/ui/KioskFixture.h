#pragma once

#include "storage/files/FileTableReader.h"
#include "storage/site/ErasurePurgeService.h"
#include "tests/support/TestRunner.h"
#include "tests/support/sites/TestSite.h"
#include "ui/window/MainWindow.h"

namespace daymark::test {

/// The real window on a real site, with simulated keyboard, reader and touch input. Key events
/// carry the test clock's timestamps, so results do not depend on machine speed.
class KioskFixture
{
public:
    static inline const QString password = QStringLiteral("Open, sesame!");

    /// Adds Ora Klein as 1001 and Maria Lopez as 1002.
    static void addDefaultMembers(const TestSite &site);
    static void addAdmin(const TestSite &site, const QString &name = QStringLiteral("Admin"));

    explicit KioskFixture(TestSite &site, bool isLockedDown = false,
                          const Preferences &preferences = {});

    /// Sends each character of @p keys, @p keyInterval apart. "\n" is Enter, and "\v" a bare line
    /// feed.
    void pressKeys(const QString &keys, std::chrono::milliseconds keyInterval);
    /// Sends @p keys at a reader's speed, and waits until the backend is idle.
    void scanCode(const QString &keys);
    /// Sends @p keys at human speed, and waits until the backend is idle.
    void typeText(const QString &keys);
    /// Clicks the visible button whose object name or text is @p button.
    void tapButton(const QString &button);
    void signInAsAdmin();
    /// Waits until the backend has no pending job.
    void waitUntilIdle();

    /// Returns the object name of the current kiosk screen, or an empty string while the kiosk is
    /// hidden.
    [[nodiscard]] QString getScreenName() const;
    /// Returns the text of the visible label called @p label.
    [[nodiscard]] QString getLabelText(const char *label) const;
    [[nodiscard]] QString getToastText() const;
    [[nodiscard]] QStringList listCandidates() const;
    /// Returns the text of all labels, buttons and panels, including hidden ones.
    [[nodiscard]] QString collectAllText() const;
    [[nodiscard]] DaySet getVisits(const QString &code) const;

    /// Returns the visible widget of type @p Widget called @p name. Fails the test if there is
    /// none.
    template<typename Widget>
    [[nodiscard]] Widget *requireWidget(const char *name = nullptr) const
    {
        for (const QList widgets = window.findChildren<Widget *>(); Widget * widget : widgets) {
            if (widget->isVisible() && (!name || widget->objectName() == QLatin1StringView(name)))
                return widget;
        }
        failTest(QString::asprintf("No %s “%s” is visible.", Widget::staticMetaObject.className(),
                                   name ? name : ""));
    }

    TestSite &site;
    FileTableReader tableReader;
    ErasurePurgeService erasurePurge{site.dataDirectory};
    Backend backend;
    MainWindow window;
    /// False simulates an active screen reader, which removes the timestamps.
    bool hasKeyTimestamps = true;
};

} // namespace daymark::test
