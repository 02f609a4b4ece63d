#pragma once

#include "models/backend/Backend.h"
#include "storage/files/FileTableReader.h"
#include "tests/support/TestRunner.h"
#include "tests/support/sites/TestSite.h"

#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>

namespace daymark::test {

/// Shows a @p Screen on a real site and operates its visible widgets by object name. Each action
/// returns when the backend is idle again.
template<typename Screen>
struct AdminFixture
{
    explicit AdminFixture(const std::optional<NewSiteConfig> &siteConfig = makeDefaultSiteConfig())
        : site(siteConfig)
        , backend(site.services, site.clock)
        , screen(backend, reader)
    {
        if (siteConfig)
            backend.setStaff(StaffAccount{QStringLiteral("Sam")});
        screen.resize(800, 480);
        screen.show();
        QVERIFY(QTest::qWaitForWindowActive(&screen, timeoutMs));
        waitUntilIdle();
    }

    void waitUntilIdle() const
    {
        QCoreApplication::processEvents();
        QVERIFY(QTest::qWaitFor([this] { return !backend.isBusy(); }, timeoutMs));
    }

    template<typename Widget = QWidget>
    [[nodiscard]] Widget *findVisibleWidget(const char *name) const
    {
        for (const QList widgets = screen.template findChildren<Widget *>(QString::fromUtf8(name));
             Widget * widget : widgets) {
            if (widget->isVisible())
                return widget;
        }
        return nullptr;
    }

    template<typename Widget = QWidget>
    [[nodiscard]] Widget *requireWidget(const char *name) const
    {
        auto *widget = findVisibleWidget<Widget>(name);
        if (!widget)
            failTest(QString::asprintf("No visible widget has the object name \"%s\".", name));
        return widget;
    }

    [[nodiscard]] QString getText(const char *name) const
    {
        return requireWidget(name)->property("text").toString();
    }
    [[nodiscard]] bool isMarkedInvalid(const char *name) const
    {
        return requireWidget(name)->property("invalid").toBool();
    }

    void clickWidget(const char *name) const
    {
        QTest::mouseClick(requireWidget(name), Qt::LeftButton);
        waitUntilIdle();
    }

    /// Sends @p key to the focused widget.
    void pressKey(Qt::Key key) const
    {
        QTest::keyClick(screen.windowHandle(), key);
        waitUntilIdle();
    }

    /// Replaces the text of the field @p name through an input method event, since not every
    /// character has a key.
    void typeText(const char *name, const QString &text) const
    {
        QWidget *field = requireWidget(name);
        field->setFocus();
        QTest::keySequence(field, QKeySequence::SelectAll);
        QTest::keyClick(field, Qt::Key_Delete);
        QInputMethodEvent input;
        input.setCommitString(text);
        QApplication::sendEvent(field, &input);
        waitUntilIdle();
    }

    /// Writes @p contents to a file, and selects it in the file dialog that the button @p name
    /// opens.
    void chooseFile(const char *name, const QByteArray &contents) const
    {
        QFile file(site.directory.filePath(QStringLiteral("roster.csv")));
        QVERIFY(file.open(QFile::WriteOnly));
        file.write(contents);
        file.close();
        clickWidget(name);
        auto *dialog = requireWidget<QFileDialog>("QFileDialog");
        requireWidget<QLineEdit>("fileNameEdit")->setText(file.fileName());
        static_cast<QDialog *>(dialog)->accept();
        waitUntilIdle();
    }

    static constexpr int timeoutMs = 120'000;

    TestSite site;
    FileTableReader reader;
    Backend backend;
    Screen screen;
};

} // namespace daymark::test
