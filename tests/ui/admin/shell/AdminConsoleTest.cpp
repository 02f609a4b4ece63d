#include "ui/admin/shell/AdminConsole.h"

#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "tests/support/servers/RedisServer.h"
#include "tests/support/ui/AdminFixture.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/MonthHeatmap.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDateEdit>
#include <QHeaderView>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTableView>

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

struct AdminConsoleFixture : AdminFixture<AdminConsole>
{
    /// Adds a member for each of @p names, numbered from 1.
    explicit AdminConsoleFixture(const QStringList &names = {})
    {
        for (qsizetype index = 0; index < names.size(); ++index)
            site.addMember(QString::number(index + 1), names.at(index));
        for (const QList tables = screen.findChildren<QTableView *>(); QTableView * table : tables)
            new QAbstractItemModelTester(table->model(), table);
        screen.openSession({u"Sam"_s});
        clickWidget("membersSection");
        QVERIFY(QTest::qWaitFor(
            [&] { return getText("subtitle").startsWith(QString::number(names.size())); },
            timeoutMs));
    }

    [[nodiscard]] QStringList getColumnTexts(const char *table, int index = 0) const
    {
        const QAbstractItemModel *model = requireWidget<QTableView>(table)->model();
        QStringList cells;
        for (int row = 0; row < model->rowCount(); ++row)
            cells.append(model->index(row, index).data().toString());
        return cells;
    }

    void selectComboIndex(const char *name, int index) const
    {
        auto *box = requireWidget<QComboBox>(name);
        box->setCurrentIndex(index);
        emit box->activated(index);
        waitUntilIdle();
    }

    void openRow(int row) const
    {
        auto *table = requireWidget<QTableView>("members");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(row, 0)).center());
        waitUntilIdle();
    }

    void sortByColumn(int index) const
    {
        QHeaderView *header = requireWidget<QTableView>("members")->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(index) + 30, 10});
        waitUntilIdle();
    }

    void selectComboValue(const char *name, const QString &value) const
    {
        auto *box = requireWidget<QComboBox>(name);
        box->setCurrentIndex(box->findData(value));
        emit box->activated(box->currentIndex());
        waitUntilIdle();
    }

    [[nodiscard]] qsizetype countMembers() const
    {
        return requireSuccess(listMembers(site.getContext(), {})).size();
    }
};

} // namespace

class AdminConsoleTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { theme::applyScheme(theme::Scheme::Light); }

    void verifyMemberSearchAndSort()
    {
        const AdminConsoleFixture console({u"Zoë Müller"_s, u"Ora Klein"_s, u"张伟"_s});
        QCOMPARE(console.getColumnTexts("members", 1), u"2 3 1"_s.split(u' '));
        console.sortByColumn(1);
        QCOMPARE(console.getColumnTexts("members", 1), u"1 2 3"_s.split(u' '));
        console.sortByColumn(1);
        QCOMPARE(console.getColumnTexts("members", 1), u"3 2 1"_s.split(u' '));

        console.typeText("search", u"nobody"_s);
        QCOMPARE(console.getText("placeholderHeading"), u"Nobody matches"_s);
        console.clickWidget("placeholderAction");
        QCOMPARE(console.getText("subtitle"), u"3 members"_s);

        // Enter is pressed before the search result arrives.
        QTest::keyClicks(console.requireWidget("search"), u"mull"_s);
        console.pressKey(Qt::Key_Return);
        QCOMPARE(console.getText("title"), u"Zoë Müller"_s);
        console.pressKey(Qt::Key_Escape);
        QCOMPARE(console.getText("subtitle"), u"1 match"_s);
    }

    void verifyMemberIsAddedAndEdited()
    {
        const AdminConsoleFixture console({u"Ora Klein"_s});
        console.clickWidget("add");
        console.typeText("name", u"<b>x</b> O'Connor"_s);
        console.typeText("number", u"1"_s);
        console.typeText("badges", u"0012345\n12345"_s);
        console.clickWidget("save");
        QVERIFY(console.isMarkedInvalid("number"));
        QVERIFY(console.getText("numberNote").contains(u"Ora Klein"));
        QCOMPARE(console.getText("name"), u"<b>x</b> O'Connor"_s);

        console.typeText("number", {});
        QTest::mouseClick(console.requireWidget("save"), Qt::LeftButton);
        console.clickWidget("save");
        QCOMPARE(console.countMembers(), 2);
        QCOMPARE(console.getText("title"), u"<b>x</b> O'Connor"_s);
        QCOMPARE(console.requireWidget<QLabel>("title")->textFormat(), Qt::PlainText);

        console.clickWidget("edit");
        console.typeText("name", QString(200, u'W'));
        console.pressKey(Qt::Key_Return);
        const Profile saved = console.site.loadView(u"12345"_s).member.profile;
        QCOMPARE(saved.name, QString(200, u'W'));
        QCOMPARE(saved.badges.size(), 2);
        QCOMPARE(console.screen.size(), QSize(800, 480));
    }

    void verifyMemberPageUpdatesOnStoreChange()
    {
        const AdminConsoleFixture console({u"Ora Klein"_s});
        console.site.addHistory(u"1"_s, u"03-07..03-08"_s);
        console.openRow(0);
        QCOMPARE(console.getText("streak"), u"2-day streak"_s);

        console.site.scanCode(u"1"_s);
        QTRY_COMPARE_WITH_TIMEOUT(console.getText("streak"), u"3-day streak"_s,
                                  AdminConsoleFixture::timeoutMs);
        QCOMPARE(console.screen.findChild<MonthHeatmap *>()->getDays().at(8).kind,
                 CalendarDay::Kind::Visited);

        requireSuccess(eraseMember(console.site.getContext(), u"1"_s));
        QTRY_VERIFY_WITH_TIMEOUT(console.findVisibleWidget("placeholderText"),
                                 AdminConsoleFixture::timeoutMs);
        QVERIFY(!console.getText("title").contains(u"Ora"));
        console.clickWidget("back");
        QCOMPARE(console.getText("placeholderHeading"), u"No members yet"_s);
    }

    void verifySettingsAreSaved()
    {
        const AdminConsoleFixture console;
        console.clickWidget("settingsSection");
        console.typeText("siteName", u" "_s);
        console.clickWidget("save");
        QVERIFY(console.isMarkedInvalid("siteName"));

        console.typeText("siteName", u"Hill Club"_s);
        console.requireWidget("nameSearch")->setFocus();
        console.pressKey(Qt::Key_Space);
        console.clickWidget("save");
        const SiteSettings settings = requireSuccess(loadSite(console.site.getContext())).settings;
        QCOMPARE(settings.name, u"Hill Club"_s);
        QVERIFY(!settings.isNameSearchEnabled);
        QCOMPARE(console.getText("subtitle"), u"Saved"_s);
    }

    void verifyRosterIsPreviewedBeforeImport()
    {
        const AdminConsoleFixture console({u"Ora"_s});
        console.clickWidget("import");
        console.chooseFile("placeholderAction", "Number,Name\n1,Ora Klein\n2,Maria Lopez\n3,\n");
        QCOMPARE(console.getText("added"), u"1"_s);
        QCOMPARE(console.getText("updated"), u"1"_s);
        QCOMPARE(console.getColumnTexts("skippedRows"), {u"4"_s});
        QCOMPARE(console.countMembers(), 1);

        console.clickWidget("confirm");
        console.clickWidget("done");
        QCOMPARE(console.getColumnTexts("members"),
                 (QStringList{u"Maria Lopez"_s, u"Ora Klein"_s}));

        console.clickWidget("import");
        console.chooseFile("placeholderAction", "Number,Name\n1,Ora Klein\n");
        QCOMPARE(console.getText("unchanged"), u"1"_s);
        QVERIFY(!console.findVisibleWidget("confirm"));
    }

    void verifyAmbiguousFilePromptsForOptions()
    {
        const AdminConsoleFixture console;
        console.clickWidget("placeholderAction");
        console.chooseFile("placeholderAction", "Peg,Who\n7,\xD5\xC5\xCE\xB0\n");
        QVERIFY(console.isMarkedInvalid("encoding"));
        QVERIFY(!console.findVisibleWidget("confirm"));
        console.selectComboValue("encoding", u"GB18030"_s);
        console.selectComboValue("column-name", u"Who"_s);
        console.selectComboValue("column-number", u"Peg"_s);
        QCOMPARE(console.getColumnTexts("previewRows"), {u"张伟"_s});
        console.clickWidget("confirm");
        QCOMPARE(console.site.loadView(u"7"_s).member.profile.name, u"张伟"_s);
    }

    void verifyVisitImportAndUndo()
    {
        const AdminConsoleFixture console({u"Ora"_s});
        console.clickWidget("import");
        console.chooseFile("placeholderAction", "ID,2/3,3/3,4/3\n1,P,L,E\n2,P,,\n");
        console.requireWidget<QDateEdit>("firstMonth")->setDate(QDate(2026, 3, 1));
        console.clickWidget("useMonth");
        console.selectComboIndex("dateOrder", 0);
        console.selectComboIndex("mark-L", 0);
        QVERIFY(!console.findVisibleWidget("confirm"));
        console.selectComboIndex("mark-E", 1);
        QCOMPARE(console.getColumnTexts("skippedRows"), {u"3"_s});
        console.clickWidget("createMembers");
        QCOMPARE(console.getText("added"), u"3"_s);
        console.clickWidget("confirm");
        QCOMPARE(console.site.loadView(u"1"_s).member.history.visits,
                 makeDaySet(u"03-02..03-03"_s));
        QCOMPARE(console.countMembers(), 2);

        console.clickWidget("undoImport");
        console.clickWidget("confirm");
        QCOMPARE(console.getText("placeholderText"), u"Took back 3 visits. Removed 1 member."_s);
        QCOMPARE(console.countMembers(), 1);
        QVERIFY(!console.findVisibleWidget("undoImport"));

        console.clickWidget("eraseRemoved");
        console.clickWidget("confirm");
        QVERIFY(!console.findVisibleWidget("eraseRemoved"));
        QCOMPARE(console.countMembers(), 1);
    }

    void verifyImportCanBeCancelled()
    {
        AdminConsoleFixture console;
        console.clickWidget("import");
        console.chooseFile("placeholderAction", "Number,Name\n1,Ora\n");
        QSemaphore semaphore;
        console.backend.runJob(
            Backend::WorkQueue::Background, &console.screen,
            [&semaphore](const Context &) { return semaphore.acquire(), Result<>(); },
            [](const Result<> &) {});
        QTest::mouseClick(console.requireWidget("confirm"), Qt::LeftButton);
        QTest::mouseClick(console.requireWidget("cancelJob"), Qt::LeftButton);
        semaphore.release();
        console.waitUntilIdle();
        QCOMPARE(console.getText("placeholderHeading"), u"Nothing was imported"_s);
        QCOMPARE(console.countMembers(), 0);
    }

    void verifyRedisBitmapImportAndExport()
    {
        const RedisServer redis;
        redis.executeCommand({"ACL", "SETUSER", "old", "on", ">pw", "~*", "+@all"});
        redis.executeCommand({"SETBIT", "sign:1:202603", "1", "1"});
        const AdminConsoleFixture console({u"Ora"_s});
        console.clickWidget("import");
        console.clickWidget("bitmaps");
        console.typeText("url", u"redis://old@127.0.0.1:%1"_s.arg(redis.getPort()));
        console.clickWidget("previewBitmaps");
        QVERIFY(console.isMarkedInvalid("password"));
        console.typeText("password", u"pw"_s);
        console.clickWidget("previewBitmaps");
        QCOMPARE(console.getText("added"), u"1"_s);
        console.clickWidget("importBitmaps");
        QCOMPARE(console.site.loadView(u"1"_s).member.history.visits, makeDaySet(u"03-02"_s));

        console.selectComboIndex("layout", 2);
        console.clickWidget("exportBitmaps");
        console.clickWidget("confirm");
        QCOMPARE(redis.executeCommand({"GETBIT", "sign:20260302", "1"}).integer, 1);
    }

    void verifyAllListedEncodingsAreSupported()
    {
        const AdminConsoleFixture console;
        console.clickWidget("import");
        console.chooseFile("placeholderAction",
                           "Number,Name\n7,A\xC4\xC4\n"); // Valid text in every listed encoding.
        const auto *box = console.requireWidget<QComboBox>("encoding");
        for (int index = 0; index < box->count(); ++index) {
            console.selectComboValue("encoding", box->itemData(index).toString());
            QVERIFY2(console.findVisibleWidget("confirm"),
                     qPrintable(console.getText("encodingNote")));
        }
    }

    void verifyMalformedFileErrorIsShown()
    {
        const AdminConsoleFixture console;
        console.clickWidget("import");
        console.chooseFile("placeholderAction", "Number,Name\n1,Ora\n2,\"Maria\n");
        QCOMPARE(console.getText("placeholderHeading"), u"Nothing was imported"_s);
        QVERIFY(console.getText("placeholderText").contains(u"3"));
        QCOMPARE(console.countMembers(), 0);
    }

    void verifyStoreReadErrorIsShown()
    {
        AdminFixture<AdminConsole> console(std::nullopt);
        console.clickWidget("membersSection");
        QCOMPARE(console.getText("placeholderHeading"), u"The members could not be read"_s);
        QCOMPARE(console.getText("placeholderText"),
                 console.site.dataDirectory.openStore().error().message);
    }

    void verifyNewSessionResetsConsoleState()
    {
        AdminConsoleFixture console({u"Ora Klein"_s});
        const QSignalSpy lockSpy(&console.screen, &AdminConsole::lockRequested);
        const QSignalSpy quitSpy(&console.screen, &AdminConsole::quitRequested);
        console.clickWidget("quit");
        QCOMPARE(quitSpy.size(), 1);
        console.typeText("search", u"ora"_s);
        console.clickWidget("import");
        console.clickWidget("placeholderAction");
        console.clickWidget("lock");
        QCOMPARE(lockSpy.size(), 1);

        QVERIFY(console.findVisibleWidget("QFileDialog"));
        console.screen.hide();
        QVERIFY(!console.findVisibleWidget("QFileDialog"));
        console.screen.openSession({u"Kim"_s, Role::Desk});
        console.screen.show();
        console.clickWidget("membersSection");
        QCOMPARE(console.getText("search"), QString());
        QVERIFY(!console.findVisibleWidget("settingsSection"));
    }
};

DAYMARK_REGISTER_TEST(AdminConsoleTest)
#include "AdminConsoleTest.moc"
