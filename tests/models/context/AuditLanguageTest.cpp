#include "models/context/Audit.h"
#include "models/core/JsonText.h"
#include "models/core/Language.h"
#include "models/import/UndoImport.h"
#include "models/members/DayDetail.h"
#include "models/members/Members.h"
#include "models/members/Visits.h"
#include "models/staff/AuditTrail.h"
#include "models/store/RecordNames.h"
#include "tests/support/import/ImportHelpers.h"

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

const QString englishCode = u"en"_s;
const QString chineseCode = u"zh_CN"_s;

/// Covers plain events, arguments, nested events and lists of events.
void performAuditedActions(const TestSite &site)
{
    const Context context = site.getContext();
    const QString number = u"1"_s;
    site.addMember(number, u"Ann"_s);
    const UndoableChange undoableChange =
        requireSuccess(addVisits(context, number, makeDayRange("2026-03-06")));
    requireSuccess(undoChange(context, undoableChange));
    requireSuccess(redoChange(context, undoableChange));
    requireSuccess(setMemberStatus(context, number, MemberStatus::Suspended));
    Rules rules = site.loadView(number).site.rules.getRulesOn(makeDay("2026-03-09"));
    rules.weeklyGoal = 2;
    rules.rewards.removeLast();
    requireSuccess(setRules(context, rules));
    requireSuccess(importText(site, "Number,Name\n2,Bo\n"));
    requireSuccess(undoImport(context));
    requireSuccess(importText(site, "Number,Name\n3,Cy\n"));
}

QStringList loadAuditTexts(const TestSite &site)
{
    QStringList texts;
    for (const AuditPage page = requireSuccess(loadAuditTrail(site.getContext(), 100));
         const AuditLine &line : page.lines)
        texts.append(line.description);
    return texts;
}

/// The audit trail, a day's detail and the list of imports.
QStringList loadDisplayedTexts(const TestSite &site)
{
    QStringList texts = loadAuditTexts(site);
    for (const DayDetail detail =
             requireSuccess(loadDayDetail(site.getContext(), u"1"_s, makeDay("2026-03-06")));
         const DayDetail::Event &event : detail.events)
        texts.append(event.description);
    return texts << requireSuccess(listImports(site.getContext())).first().event.toString();
}

} // namespace

class AuditLanguageTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup()
    {
        QLocale::setDefault(m_initialLocale);
        applyLocaleTranslations();
    }

    void verifyEntriesUseReaderLanguage()
    {
        const TestSite englishSite;
        setLanguage(englishCode);
        performAuditedActions(englishSite);
        const QStringList englishTexts = loadDisplayedTexts(englishSite);
        QVERIFY(englishTexts.contains(u"Redid “Added a visit”"_s));
        QVERIFY(englishTexts.contains(u"Set the member's status to Suspended"_s));
        QVERIFY(englishTexts.contains(u"Undid “Imported members: 1 added, 0 updated”"_s));
        QCOMPARE(englishTexts.filter(u": weeklyGoal: 3 becomes 2; reward "_s).size(), 1);

        const TestSite chineseSite;
        setLanguage(chineseCode);
        performAuditedActions(chineseSite);
        const QStringList chineseTexts = loadDisplayedTexts(chineseSite);
        for (const QString &text : chineseTexts)
            QVERIFY2(!englishTexts.contains(text), qPrintable(text));

        QCOMPARE(loadDisplayedTexts(englishSite), chineseTexts);
        setLanguage(englishCode);
        QCOMPARE(loadDisplayedTexts(chineseSite), englishTexts);
    }

    void verifyStoredEntryHasTextForReleasedKiosks()
    {
        const TestSite site;
        setLanguage(englishCode);
        requireSuccess(
            commitAuditEntry(site.getContext(), {AuditCode::KioskRetired, {u"%1 %2"_s}}));
        const QJsonObject entry =
            requireSuccess(site.store->runRead([](Reader &reader) -> Result<QJsonObject> {
                return parseJsonObject(
                    reader.getRecords(siteOwner, records::audit).constLast().value);
            }));
        QCOMPARE(entry["what"_L1].toString(), u"Retired the kiosk %1 %2"_s);
        QCOMPARE(serializeJson(entry["event"_L1].toObject()),
                 uR"({"arguments":["%1 %2"],"code":"kiosk-retired"})"_s);
    }

    void verifyStoredTextIsFallback_data()
    {
        QTest::addColumn<QString>("eventJson");
        QTest::newRow("released entry") << QString();
        QTest::newRow("unknown code") << uR"("event":{"code":"newer"},)"_s;
        QTest::newRow("unknown nested code")
            << uR"("event":{"code":"undone","arguments":[{"code":"newer"}]},)"_s;
        QTest::newRow("missing argument") << uR"("event":{"code":"undone"},)"_s;
        QTest::newRow("wrong type") << uR"("event":{"code":"undone","arguments":[7]},)"_s;
    }

    void verifyStoredTextIsFallback()
    {
        QFETCH(const QString, eventJson);
        const TestSite site;
        const Record record{siteOwner,
                            records::audit + formatId(siteOwner) + u'/' + formatId(EntryId{1}),
                            u'{' + eventJson + uR"("actor":"Sam","what":"Stored text"})"_s,
                            site.clock.getCurrentTime()};
        requireSuccess(site.store->runWrite([&](Writer &writer) -> Result<> {
            writer.saveChanges({.records = {record}});
            return {};
        }));
        setLanguage(chineseCode);
        QCOMPARE(loadAuditTexts(site), {u"Stored text"_s});
    }

private:
    QLocale m_initialLocale;
};

DAYMARK_REGISTER_TEST(AuditLanguageTest)
#include "AuditLanguageTest.moc"
