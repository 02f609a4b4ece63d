#include "models/checkin/Candidates.h"

#include "models/backup/Backups.h"
#include "storage/sqlite/store/SqliteStore.h"
#include "storage/sqlite/store/SqliteTransaction.h"
#include "tests/support/sites/TestSite.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

namespace {

QStringList buildLabels(const QStringList &names, const QStringList &numbers)
{
    QList<MemberSummary> members;
    for (qsizetype index = 0; index < names.size(); ++index)
        members.append({.number = numbers.at(index), .name = names.at(index)});
    QStringList labels;
    for (const QList candidates = buildCandidates(members); const Candidate &candidate : candidates)
        labels.append((candidate.name + u' ' + candidate.numberSuffix).trimmed());
    return labels;
}

qsizetype countMatches(const TestSite &site, const QString &text)
{
    return requireSuccess(searchNames(site.getContext(), text)).candidates.size();
}

} // namespace

class CandidatesTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyLabels_data()
    {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("numbers");
        QTest::addColumn<QString>("expected");
        QTest::newRow("given names differ") << "张伟|张芳" << "1|2" << "*伟|*芳";
        QTest::newRow("family names differ") << "张伟|王伟|李芳" << "1|2|3" << "张伟|王伟|*芳";
        QTest::newRow("Uyghur") << "艾力·买买提|艾力·买合木提" << "1|2" << "艾力·买买*|艾力·买合*";
        QTest::newRow("family name is a prefix")
            << "Mei Li|Mei Lindgren" << "1|2" << "Mei Li|Mei Lin.";
        QTest::newRow("namesakes") << "Jo Smith|Jo Smith" << "1003|1004" << "Jo S. …03|Jo S. …04";
        QTest::newRow("equal last digits")
            << "Jo Smith|Jo Smith" << "1003|2003" << "Jo S. 1…3|Jo S. 2…3";
        QTest::newRow("one-digit numbers") << "张伟|张伟" << "1|2" << "*伟 1|*伟 2";
        QTest::newRow("equal numbers") << "Jo|Jo" << "11|11" << "Jo …1 #1|Jo …1 #2";
    }

    void verifyLabels()
    {
        QFETCH(QString, names);
        QFETCH(QString, numbers);
        QTEST(buildLabels(names.split(u'|'), numbers.split(u'|')).join(u'|'), "expected");
    }

    void verifyRandomListsHaveDistinctLabels()
    {
        const QStringList pool =
            u"张伟|王伟|张 伟|伟|欧阳伟|Jo|Jo S|Jo S.|jo smith|Jo Smith|Jo Ann Smith|Smith, Jo|Jo Smyth|艾力·买买提|艾力•买买提|艾力·|,"_s
                .split(u'|');
        QRandomGenerator random(12);
        for (int iteration = 0; iteration < 2000; ++iteration) {
            QStringList names;
            QStringList numbers;
            for (int index = 0; index < 6; ++index) {
                names.append(pool.at(random.bounded(pool.size())));
                numbers.append(QString::number(random.bounded(32), 2));
            }
            QStringList labels = buildLabels(names, numbers);
            QVERIFY2(labels.removeDuplicates() == 0, qPrintable(names.join(u'|')));
        }
    }

    void verifySearchFindsMember_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::newRow("lv") << "吕布" << "lv";
        QTest::newRow("lv, joined") << "吕布" << "lvbu";
        QTest::newRow("lu") << "吕布" << "lubu";
        QTest::newRow("lv for a Latin spelling") << "Lü Bu" << "lv";
        QTest::newRow("initials") << "王小明" << "wxm";
        QTest::newRow("initials of the given name") << "王小明" << "xm";
        QTest::newRow("given name in pinyin") << "王小明" << "xiaoming";
        QTest::newRow("given name") << "王小明" << "小明";
        QTest::newRow("given name after a compound family name") << "欧阳娜娜" << "nana";
        QTest::newRow("Uyghur given name") << "阿依古丽·买买提" << "ayiguli";
        QTest::newRow("Uyghur patronymic") << "阿依古丽·买买提" << "maimaiti";
        QTest::newRow("Uyghur, another dot") << "阿依古丽·买买提" << "阿依古丽•买买提";
    }

    void verifySearchFindsMember()
    {
        QFETCH(QString, name);
        QFETCH(QString, text);
        const TestSite site;
        site.addMember(u"1"_s, name);
        site.addMember(u"2"_s, u"Lars Müller"_s);
        QCOMPARE(countMatches(site, text), 1);
    }

    void verifyMaintenanceUpgradesAReleasedIndex()
    {
        TestSite site;
        site.addMember(u"1"_s, u"张伟"_s);
        sqlite::SqliteStore store(requireSuccess(site.dataDirectory.openDatabase()));
        requireSuccess(store.writeAs<sqlite::SqliteTransaction>(
            [](sqlite::SqliteTransaction &transaction) -> Result<> {
                transaction.getDatabase().executeStatement(
                    "DELETE FROM name_terms WHERE term = 'zw'");
                transaction.getDatabase().executeStatement(
                    "UPDATE people SET name_key = replace(name_key, ' zw', '')");
                transaction.getDatabase().executeStatement(
                    "DELETE FROM local_values WHERE name GLOB 'nameIndex/*'");
                return {};
            }));
        QCOMPARE(countMatches(site, u"zw"_s), 0);
        requireSuccess(site.services.backups.runMaintenance(Backups::MaintenanceScope::All));
        QCOMPARE(countMatches(site, u"zw"_s), 1);
        QCOMPARE(countMatches(site, u"zhang"_s), 1);
    }
};

DAYMARK_REGISTER_TEST(CandidatesTest)
#include "CandidatesTest.moc"
