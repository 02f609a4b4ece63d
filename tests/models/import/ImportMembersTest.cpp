#include "models/import/ImportMembers.h"

#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "tests/support/import/ImportHelpers.h"

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

/// Returns the non-empty fields of every member, with the members sorted. A randomly generated
/// number is formatted as "?".
QString formatAllProfiles(const TestSite &site)
{
    QStringList profiles;
    for (const QList ids = requireSuccess(listMembers(site.getContext(), {}));
         const MemberId id : ids) {
        const Profile profile =
            requireSuccess(loadMemberView(site.getContext(), id)).member.profile;
        QStringList fields{profile.number.size() == 6 ? u"?"_s : profile.number, profile.name,
                           profile.email, profile.phone};
        fields += profile.badges;
        fields.removeAll(QString());
        profiles.append(fields.join(u'|'));
    }
    profiles.sort();
    return profiles.join("; "_L1);
}

/// A Store decorator that runs another writer between the planning and the saving of an import.
class InterruptedStore final : public Store
{
public:
    InterruptedStore(Store &store, std::function<void()> beforeWrite)
        : m_store(store)
        , m_beforeWrite(std::move(beforeWrite))
    {}

    Result<> commitSpend(const SpendPlanner &plan) override { return m_store.commitSpend(plan); }
    Result<qint64> getRevision() override { return m_store.getRevision(); }
    Result<> compactJournal() override { return m_store.compactJournal(); }

private:
    Result<> runTransaction(Access access, const Transaction &transaction) override
    {
        if (access == Access::Write)
            m_beforeWrite();
        return m_store.runWrite(transaction);
    }

    Store &m_store;
    std::function<void()> m_beforeWrite;
};

} // namespace

class ImportMembersTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyRosterImport_data()
    {
        QTest::addColumn<QByteArray>("earlier");
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("tally");
        QTest::addColumn<QString>("people");
        const auto addReimportRow = [](const char *name, const char *initialFile, const char *file,
                                       const char *expectedCounts, const char *expectedProfiles) {
            QTest::newRow(name) << QByteArray(initialFile) << QByteArray(file)
                                << QString::fromUtf8(expectedCounts)
                                << QString::fromUtf8(expectedProfiles);
        };
        const auto addImportRow = [&](const char *name, const char *file,
                                      const char *expectedCounts, const char *expectedProfiles) {
            addReimportRow(name, "Name\n", file, expectedCounts, expectedProfiles);
        };
        addImportRow("title, repeated header and total",
                     "Gym, May\nName:,Gym\n\nID,Name\n1,Ann\nID,Name\n,Total: 1\n", "1 0 0 skip7",
                     "1|Ann");
        addImportRow("competing numbers", "School ID,No.,Member #,Name,Password\n9,1,77,Ann,x\n",
                     "1 0 0", "77|Ann");
        addImportRow("household",
                     "Id,FamilyName,FirstName,LastName\n1,Lee Family,Ann,Lee\n2,Lee Family,Bo,\n",
                     "2 0 0", "1|Ann Lee; 2|Bo");
        addImportRow("either given name",
                     "ID,Given Name,First Name,Last Name\n1,Al,,Lee\n2,,Bo,Lee\n", "2 0 0",
                     "1|Al Lee; 2|Bo Lee");
        addImportRow("German", "Mitgliedsnr.;Name;Vorname;E-Mail\n1;Groß;Jörg;j@x.de\n", "1 0 0",
                     "1|Jörg Groß|j@x.de");
        addImportRow("French", "N° adhérent;NOM;PRENOM;Téléphone\n1;Roy;Zoé;01 02\n", "1 0 0",
                     "1|Zoé Roy|01 02");
        addImportRow("Spanish", "Nº de socio,Nombre,Apellidos\n1,Ana,Ruiz Gil\n", "1 0 0",
                     "1|Ana Ruiz Gil");
        addImportRow("Chinese", "序号,学号,姓,名,卡号\n1,07,张,伟,0099\n", "1 0 0", "07|张伟|0099");
        addImportRow("full name beside a half", "ID,Name,First Name\n1,Ann Lee,Ann\n", "1 0 0",
                     "1|Ann Lee");
        addImportRow("zeros count", "ID,Name,Badge\n01,Al,0012345\n1,Bo,12345\n", "2 0 0",
                     "01|Al|0012345; 1|Bo|12345");
        addImportRow("lists", "ID,Name,Email,Badges\n1,Al,\"a@x, b@x\",\"7; 8\"\n", "1 0 0",
                     "1|Al|a@x|7|8");
        addImportRow("placeholders", "ID,Name,Badge,Email\n1,Na,N/A,-\n2,Null,N/A,none\n", "2 0 0",
                     "1|Na; 2|Null");
        addImportRow("decimal zeros", "ID,Name,Badge\n1.0,Al,77.0\n2.0,Bo,\n", "2 0 0",
                     "1|Al|77; 2|Bo");
        addImportRow("dotted numbers", "ID,Name\n1.0,Al\n1.1,Bo\n", "2 0 0", "1.0|Al; 1.1|Bo");
        addImportRow("spreadsheet codes",
                     "ID,Name,Badge\n=\"007\",=1+1,\n2,Bo,1.2E+11\n3,Cy,\"12,345\"\n",
                     "1 0 0 skip3 skip4", "007|=1+1");
        addImportRow("slipped columns", "ID,Name,Email\n1,Lee, Ann,a@x\n2,Bo,,\n", "1 0 0 skip2",
                     "2|Bo");
        addImportRow("clashes", "ID,Name,Badge\n1,Al,9\n1,Bo,\n2,Cy,9\n3,Di,1\n4,,\n1,Al,9\n",
                     "1 0 1 skip3 skip4 skip5 skip6", "1|Al|9");
        addImportRow("namesakes", "ID,Name,Email\n1,Jo Li,f@x\n2,Jo Li,f@x\n", "2 0 0",
                     "1|Jo Li|f@x; 2|Jo Li|f@x");
        addImportRow("a family without numbers",
                     "Name,Email\nAl Li,f@x\nBo Li,f@x\nBo Li,b@x\nBo Li,\nBo Li,\n", "4 0 0 skip6",
                     "?|Al Li|f@x; ?|Bo Li; ?|Bo Li|b@x; ?|Bo Li|f@x");
        addImportRow("namesakes told by badge", "Name,Card\nJo Li,1\nJo Li,2\n", "2 0 0",
                     "?|Jo Li|1; ?|Jo Li|2");

        const char *annRoster = "ID,Name,Email,Badge\n1,Ann Lee,a@x,7\n";
        addReimportRow("blanks never erase", annRoster,
                       "ID,First Name,Last Name,Email,Badge\n1,Ann,,,\n", "0 0 1",
                       "1|Ann Lee|a@x|7");
        addReimportRow("update", annRoster, "ID,Name,Email,Badge\n1,Ann Roy,n@x,8\n", "0 1 0",
                       "1|Ann Roy|n@x|7|8");
        addReimportRow("another name", annRoster, "ID,Name\n1,Bo Chen\n", "0 0 0 skip2",
                       "1|Ann Lee|a@x|7");
        addReimportRow("number that is a badge", annRoster, "ID,Name\n7,Bo Chen\n", "0 0 0 skip2",
                       "1|Ann Lee|a@x|7");
        addReimportRow("unique name", annRoster, "Name,Phone\nAnn Lee,555\n", "0 1 0",
                       "1|Ann Lee|a@x|555|7");
        addReimportRow("name and e-mail", "ID,Name,Email\n1,Jo,a@x\n2,Jo,b@x\n",
                       "Name,Email,Phone\nJo,b@x,5\n", "0 1 0", "1|Jo|a@x; 2|Jo|b@x|5");
        addReimportRow("which namesake", "ID,Name,Email\n1,Jo,\n2,Jo,b@x\n", "Name,Phone\nJo,5\n",
                       "0 0 0 skip2", "1|Jo; 2|Jo|b@x");
    }

    void verifyRosterImport()
    {
        QFETCH(QByteArray, earlier);
        QFETCH(QByteArray, file);
        const TestSite site;
        requireSuccess(importText(site, earlier));

        const qint64 initialRevision = requireSuccess(site.store->getRevision());
        QTEST(formatImportCounts(requireSuccess(importText(site, file, {.isDryRun = true}))),
              "tally");
        QCOMPARE(requireSuccess(site.store->getRevision()), initialRevision);

        QTEST(formatImportCounts(requireSuccess(importText(site, file))), "tally");
        QTEST(formatAllProfiles(site), "people");

        const qint64 importedRevision = requireSuccess(site.store->getRevision());
        const ImportReport secondReport = requireSuccess(importText(site, file));
        QCOMPARE(secondReport.addedCount + secondReport.updatedCount, 0);
        QCOMPARE(requireSuccess(site.store->getRevision()), importedRevision);
    }

    void verifyMappingOverridesDefaultHeadings()
    {
        const TestSite site;
        const QByteArray file = "Class 4\nID,Locker,Pupil,Phone\n1,42,Ann,555\n";
        QCOMPARE(importText(site, file).error().field, ErrorField::Mapping);
        QCOMPARE(
            requireSuccess(previewFile(FileTableReader(), {writeTextFile(site.directory, file)}))
                .headings.size(),
            4);
        VERIFY_FAILS(importText(site, file, {.mapping = {{ImportField::Name, u"Kid"_s}}}), NotFound,
                     u"Kid");
        requireSuccess(importText(site, file,
                                  {.mapping = {{ImportField::Name, u"pupil"_s},
                                               {ImportField::Number, u"Locker"_s},
                                               {ImportField::Phone, {}}}}));
        QCOMPARE(formatAllProfiles(site), u"42|Ann"_s);
    }

    void verifyPreviewMappingReproducesPreview()
    {
        const TestSite site;
        const QByteArray file = "ID,Given Name,First Name\n1,Al,\n2,,Bo\n";
        const ImportReport preview = requireSuccess(importText(site, file, {.isDryRun = true}));
        QCOMPARE(preview.preview.size(), 2);
        QCOMPARE(requireSuccess(importText(site, file, {.mapping = preview.mapping})).preview,
                 preview.preview);
    }

    void verifyLateParseErrorImportsNothing()
    {
        const TestSite site;
        VERIFY_FAILS(importText(site, "ID,Name\n" + QByteArray("1,Al\n").repeated(99) + "2,\"Bo"),
                     Invalid, u"line 101");
        QCOMPARE(formatAllProfiles(site), QString());
    }

    void verifyMergedMembersAreUnchanged()
    {
        const TestSite site;
        const QByteArray file = "ID,Name\n1,Ann Lee\n2,Annie Li\n";
        requireSuccess(importText(site, file));
        requireSuccess(mergeMembers(site.getContext(), u"1"_s, u"2"_s));
        QCOMPARE(formatImportCounts(requireSuccess(importText(site, file))), u"0 0 2"_s);
        QCOMPARE(formatAllProfiles(site), u"1|Ann Lee"_s);
    }

    void verifyGeneratedNumbersAreUnique()
    {
        const TestSite site;
        QByteArray file = "Name\n";
        for (int index = 0; index < 5000; ++index)
            file += "Member " + QByteArray::number(index) + '\n';
        QCOMPARE(formatImportCounts(requireSuccess(importText(site, file))), u"5000 0 0"_s);
    }

    void verifyImportReplansAfterConcurrentChange()
    {
        const TestSite site;
        const auto importWithConcurrentChange = [&](const QByteArray &file,
                                                    const std::function<void()> &concurrentChange) {
            InterruptedStore store(*site.store, concurrentChange);
            return formatImportCounts(requireSuccess(
                importMembers({store, site.clock, {}, Role::Admin}, FileTableReader(),
                              {writeTextFile(site.directory, file)})));
        };
        QCOMPARE(importWithConcurrentChange(
                     "Name\nAl\n", [&] { requireSuccess(importText(site, "Name\nAl\n")); }),
                 u"0 0 1"_s);
        QCOMPARE(
            importWithConcurrentChange("ID,Name\n1,Bo\n", [&] { site.addMember(u"1"_s, u"Cy"_s); }),
            u"0 0 0 skip2"_s);
    }
};

DAYMARK_REGISTER_TEST(ImportMembersTest)
#include "ImportMembersTest.moc"
