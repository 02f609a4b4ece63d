#include "tests/support/TestRunner.h"
#include "tests/support/ui/AdminFixture.h"
#include "ui/admin/help/ManualBrowser.h"
#include "ui/admin/shell/AdminConsole.h"

#include <QDesktopServices>
#include <QMenu>
#include <QScrollBar>
#include <QTextBlock>

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

/// A console whose manual is in a temporary directory.
struct ManualFixture : AdminFixture<AdminConsole>
{
    ManualFixture()
    {
        const QByteArray filler = QByteArray("Filler paragraph.\n\n").repeated(300);
        writeFile(u"docs/manual/README.md"_s,
                  "# Start\n\n[Members](admin/members.md)\n\n"
                  "[Second limits](../reference/rules.md#whats-the-limit-1)\n\n"
                  "[Website](https://example.invalid/a.md)\n\n[Mail](mailto:a@example.invalid)\n\n"
                  "[Outside](../../outside.md)\n\n[Script](run.sh)\n\n[Missing](missing.md)\n\n"
                  "[Jump](#结尾)\n\n"
                      + filler + "## 结尾\n\n[Last](admin/members.md)\n\n" + filler);
        writeFile(u"docs/manual/admin/members.md"_s,
                  "# 会员\n\n![Screenshot](../../images/wide.png)\n\nType <name> here.\n");
        writeFile(u"docs/reference/rules.md"_s, "# Rules\n\n## What's the limit?\n\n" + filler
                                                    + "## What's the `limit`?\n\nSecond.\n\n"
                                                    + filler);
        writeFile(u"docs/manual/run.sh"_s, "true");
        writeFile(u"outside.md"_s, "# Outside");
        QImage image(2000, 200, QImage::Format_RGB32);
        image.fill(Qt::magenta);
        QVERIFY(QDir(directory.path()).mkpath(u"docs/images"_s));
        QVERIFY(image.save(directory.filePath(u"docs/images/wide.png"_s)));
        browser->setDocsDirectory(directory.filePath(u"docs"_s));
        screen.openSession({.name = u"Sam"_s, .role = Role::Desk});
        waitUntilIdle();
    }

    void writeFile(const QString &relativePath, const QByteArray &contents) const
    {
        QFile file(directory.filePath(relativePath));
        QVERIFY(QDir().mkpath(QFileInfo(file).path()));
        QVERIFY(file.open(QFile::WriteOnly));
        file.write(contents);
    }

    /// Returns the viewport position of the second character of @p text.
    [[nodiscard]] QPoint getTextPosition(const QString &text) const
    {
        QTextCursor cursor = browser->document()->find(text, 0, QTextDocument::FindCaseSensitively);
        if (cursor.isNull())
            failTest(u"The page does not contain \"%1\"."_s.arg(text));
        cursor.setPosition(cursor.selectionStart() + 1);
        return browser->cursorRect(cursor).center();
    }

    [[nodiscard]] bool isTextVisible(const QString &text) const
    {
        return browser->viewport()->rect().contains(getTextPosition(text));
    }

    void clickLink(const QString &text) const
    {
        if (!isTextVisible(text)) {
            QScrollBar *scrollBar = browser->verticalScrollBar();
            scrollBar->setValue(scrollBar->value() + getTextPosition(text).y() - 40);
        }
        QTest::mouseClick(browser->viewport(), Qt::LeftButton, {}, getTextPosition(text));
        waitUntilIdle();
    }

    [[nodiscard]] QString getHeading() const { return browser->document()->begin().text(); }

    /// Returns the largest number of the test image's pixels in one row of the viewport.
    [[nodiscard]] int measureImageWidth() const
    {
        const QImage screenshot = browser->viewport()->grab().toImage();
        int maxPixelCount = 0;
        for (int row = 0; row < screenshot.height(); ++row) {
            int pixelCount = 0;
            for (int column = 0; column < screenshot.width(); ++column)
                pixelCount += screenshot.pixelColor(column, row) == Qt::magenta ? 1 : 0;
            maxPixelCount = std::max(maxPixelCount, pixelCount);
        }
        return maxPixelCount;
    }

    QTemporaryDir directory{QDir::tempPath() + u"/daymark 手册 #XXXXXX"_s};
    ManualBrowser *browser = screen.findChild<ManualBrowser *>();
};

} // namespace

class ManualPageTest : public QObject
{
    Q_OBJECT

public slots:
    void recordOpenedUrl(const QUrl &url) { m_openedUrls.append(url); }

private slots:
    void verifyMenuAndF1OpenManual()
    {
        const ManualFixture fixture;
        fixture.clickWidget("membersSection");
        fixture.pressKey(Qt::Key_F1);
        QVERIFY(fixture.browser->hasFocus());
        QCOMPARE(fixture.getHeading(), u"Start"_s);
        fixture.pressKey(Qt::Key_Escape);
        QCOMPARE(fixture.getText("title"), u"Members"_s);

        fixture.screen.findChild<QMenu *>(u"helpMenu"_s)->actions().constFirst()->trigger();
        QCOMPARE(fixture.getText("title"), u"Manual"_s);
        fixture.pressKey(Qt::Key_F1);
        fixture.clickWidget("back");
        QCOMPARE(fixture.getText("title"), u"Members"_s);
    }

    void verifyRelativeLinkAndScaledImage()
    {
        ManualFixture fixture;
        fixture.pressKey(Qt::Key_F1);
        fixture.clickLink(u"Members"_s);
        QCOMPARE(fixture.getHeading(), u"会员"_s);
        QVERIFY(fixture.browser->toPlainText().contains(u"Type <name> here."_s));
        for (const int windowWidth : {800, 1200, 600}) {
            fixture.screen.resize(windowWidth, 480);
            fixture.waitUntilIdle();
            QVERIFY(fixture.measureImageWidth() > fixture.browser->viewport()->width() * 3 / 4);
            QCOMPARE(fixture.browser->horizontalScrollBar()->maximum(), 0);
        }
        fixture.clickWidget("manualContents");
        QCOMPARE(fixture.getHeading(), u"Start"_s);
    }

    void verifyAnchorsAndBackRestoreScrollOffset()
    {
        const ManualFixture fixture;
        fixture.pressKey(Qt::Key_F1);
        fixture.clickLink(u"Second limits"_s);
        QCOMPARE(fixture.getHeading(), u"Rules"_s);
        QVERIFY(fixture.isTextVisible(u"Second."_s));
        fixture.clickWidget("back");

        fixture.clickLink(u"Jump"_s);
        QVERIFY(fixture.isTextVisible(u"Last"_s));
        const int expectedOffset = fixture.browser->verticalScrollBar()->value();
        fixture.clickLink(u"Last"_s);
        QCOMPARE(fixture.getHeading(), u"会员"_s);
        fixture.clickWidget("back");
        QCOMPARE(fixture.browser->verticalScrollBar()->value(), expectedOffset);
        fixture.clickWidget("back");
        QVERIFY(fixture.isTextVisible(u"Jump"_s));
    }

    void verifyKeyboardFollowsLinks()
    {
        const ManualFixture fixture;
        fixture.pressKey(Qt::Key_F1);
        fixture.pressKey(Qt::Key_Tab);
        fixture.pressKey(Qt::Key_Return);
        QCOMPARE(fixture.getHeading(), u"会员"_s);
        QTest::keyClick(fixture.screen.windowHandle(), Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(fixture.getHeading(), u"Start"_s);
    }

    void verifyLinksOutsideManualAreRefused()
    {
        const ManualFixture fixture;
        const QStringList schemes{u"https"_s, u"mailto"_s, u"file"_s};
        for (const QString &scheme : schemes)
            QDesktopServices::setUrlHandler(scheme, this, "recordOpenedUrl");
        const auto cleanup = qScopeGuard([&schemes] {
            for (const QString &scheme : schemes)
                QDesktopServices::unsetUrlHandler(scheme);
        });
        for (const QString &link : {u"Website"_s, u"Mail"_s, u"Outside"_s, u"Script"_s}) {
            fixture.pressKey(Qt::Key_F1);
            QVERIFY(!fixture.findVisibleWidget("manualError"));
            fixture.clickLink(link);
            QVERIFY(fixture.getText("manualError").startsWith(u"Links outside the manual"_s));
            QCOMPARE(fixture.getHeading(), u"Start"_s);
        }
        QVERIFY(m_openedUrls.isEmpty());
    }

    void verifyMissingFilesAreReported()
    {
        const ManualFixture fixture;
        fixture.pressKey(Qt::Key_F1);
        fixture.clickLink(u"Missing"_s);
        QVERIFY(fixture.getText("manualError").contains(u"missing.md"_s));
        QCOMPARE(fixture.getHeading(), u"Start"_s);

        QVERIFY(QDir(fixture.directory.filePath(u"docs"_s)).removeRecursively());
        fixture.pressKey(Qt::Key_F1);
        QVERIFY(fixture.getText("manualError").contains(u"manual/README.md"_s));
        QVERIFY(fixture.browser->document()->isEmpty());
    }

private:
    QList<QUrl> m_openedUrls;
};

DAYMARK_REGISTER_TEST(ManualPageTest)
#include "ManualPageTest.moc"
