#include "tests/support/ui/KioskFixture.h"

#include <QDialog>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

class MainWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyThemeChangeKeepsFonts()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture::addAdmin(site);
        KioskFixture fixture(site);
        fixture.scanCode(u"1001\n"_s);
        fixture.tapButton(u"done"_s);
        fixture.signInAsAdmin();
        fixture.tapButton(u"lock"_s);
        const auto listFonts = [&fixture] {
            QStringList fonts;
            for (const QList widgets = fixture.window.findChildren<QWidget *>();
                 const QWidget *widget : widgets) {
                if (widget->testAttribute(Qt::WA_WState_Polished))
                    fonts.append(u"%1 %2 %3"_s.arg(widget->objectName())
                                     .arg(widget->font().pixelSize())
                                     .arg(widget->font().weight()));
            }
            return fonts;
        };
        const QStringList expectedFonts = listFonts();
        theme::applyScheme(theme::Scheme::Dark);
        QCOMPARE(listFonts(), expectedFonts);
        theme::setAccent(Qt::darkRed);
        QCOMPARE(listFonts(), expectedFonts);
        theme::setAccent({});
        theme::applyScheme(theme::Scheme::Light);
    }

    void verifyClosingNeedsConfirmation()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture fixture(site);
        QVERIFY(!fixture.window.close());
        QTRY_VERIFY(fixture.requireWidget<QDialog>()->isActiveWindow());
        fixture.scanCode(u"1001\n"_s);
        QCOMPARE(fixture.getVisits(u"1001"_s), makeDaySet(u"03-09"_s));
        site.clock.advanceBy(20s);
        QTRY_VERIFY(!fixture.window.findChild<QDialog *>());
        QVERIFY(fixture.window.isVisible());

        QVERIFY(!fixture.window.close());
        fixture.tapButton(u"confirm"_s);
        QTRY_VERIFY(!fixture.window.isVisible());
    }
};

DAYMARK_REGISTER_TEST(MainWindowTest)
#include "MainWindowTest.moc"
