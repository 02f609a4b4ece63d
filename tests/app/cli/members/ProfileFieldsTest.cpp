#include "tests/support/cli/CliSite.h"
#include "tests/support/servers/MariaDbServer.h"
#include "tests/support/sites/ProfileSamples.h"

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

QString getOptionName(const ProfileField &field)
{
    return QString::fromUtf8(field.option).section(u' ', 0, 0);
}

/// The option that sets @p field to @p value, with a leading space.
QString formatFieldOption(const ProfileField &field, const QString &value)
{
    return u" %1=%2"_s.arg(getOptionName(field), value);
}

/// The options that set every field to its sample value for @p variant.
QString formatSampleOptions(int variant)
{
    QString options;
    for (const ProfileField &field : getProfileFields()) {
        if (field.option)
            options += formatFieldOption(field, makeSampleValue(field, variant));
    }
    return options;
}

QJsonValue showMember(const Daymarkctl &site, int number = 1001)
{
    return site.runExpectingSuccess(u"members show %1"_s.arg(number));
}

QString exportRosterText(const Daymarkctl &site)
{
    site.runExpectingSuccess(u"export members roster.csv"_s);
    QFile file(site.temporaryDirectory.filePath(u"roster.csv"_s));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

/// Takes the rows of the field table through daymarkctl. The number, the name and the status have
/// no shared option, and have tests of their own.
class ProfileFieldsTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyAddEditAndShow_data() { addProfileFieldRows(&ProfileField::option); }
    void verifyAddEditAndShow()
    {
        const ProfileField &field = fetchProfileField();
        const CliSite site;
        for (int variant = 0;
             const QString &command : {u"members add 2 Ora"_s, u"members edit 2"_s}) {
            const QString value = makeSampleValue(field, variant++);
            QCOMPARE(
                site.runExpectingSuccess(command + formatFieldOption(field, value))[field.name],
                value);
            QVERIFY(site.runCommand(u"members show 2"_s)
                        .standardOutput.simplified()
                        .contains(field.getLabel() + u' ' + value));
        }

        const QJsonValue before = showMember(site, 2);
        const QString tooLong = QString(field.maxLength, u'x') + u'@';
        const ProcessResult rejected =
            site.runCommand("members edit 2"_L1 + formatFieldOption(field, tooLong));
        const bool isDate = field.type == ProfileField::Type::Date;
        QVERIFY2(rejected.standardError.contains(isDate ? "is not a date"_L1 : "is too long"_L1),
                 qPrintable(rejected.standardError));
        QCOMPARE(showMember(site, 2), before);

        // Daymarkctl::run() cannot pass an empty argument.
        QProcess process;
        process.setProcessEnvironment(site.environment);
        process.start(Daymarkctl::getProgramPath(),
                      {u"--data"_s, site.dataDirectory, u"members"_s, u"edit"_s, u"2"_s,
                       getOptionName(field), QString()});
        QCOMPARE(ProcessResult::waitForExit(process).exitCode, 0);
        QCOMPARE(showMember(site, 2)[field.name], isDate ? QJsonValue() : QJsonValue(QString()));
    }

    void verifyExportImportAndUndo_data()
    {
        addProfileFieldRows(
            [](const ProfileField &field) { return field.option && field.exportTitle; });
    }
    void verifyExportImportAndUndo()
    {
        const ProfileField &field = fetchProfileField();
        const QString exportedValue = makeSampleValue(field, 0);
        const QString editedValue = makeSampleValue(field, 1);
        const CliSite site;
        site.runExpectingSuccess("members edit 1001"_L1 + formatFieldOption(field, exportedValue));
        QVERIFY(exportRosterText(site).contains(exportedValue));
        site.runExpectingSuccess("members edit 1001"_L1 + formatFieldOption(field, editedValue));

        // Fails if headings.txt lacks the export title.
        site.runExpectingSuccess(u"import members roster.csv"_s);
        QCOMPARE(showMember(site)[field.name], exportedValue);
        site.runExpectingSuccess(u"import undo"_s);
        QCOMPARE(showMember(site)[field.name], editedValue);

        site.writeFile(u"blank.csv"_s,
                       "Number,Name,"_qba + field.exportTitle + "\n1001,Maria Lopez,\n");
        site.runExpectingSuccess(u"import members blank.csv"_s);
        QCOMPARE(showMember(site)[field.name], editedValue);
    }

    void verifyMergeAndUnmerge_data() { addProfileFieldRows(&ProfileField::isDetail); }
    void verifyMergeAndUnmerge()
    {
        const ProfileField &field = fetchProfileField();
        const QString firstValue = makeSampleValue(field, 0);
        const QString secondValue = makeSampleValue(field, 1);
        const CliSite site;
        const QJsonValue before = showMember(site);
        site.runExpectingSuccess("members add 2 Maria"_L1 + formatFieldOption(field, firstValue));
        site.runExpectingSuccess("members add 3 Lopez"_L1 + formatFieldOption(field, secondValue));

        QCOMPARE(
            site.runExpectingSuccess(u"members merge 1001 2 --dry-run"_s)[u"merged"][field.name],
            firstValue);
        QCOMPARE(site.runExpectingSuccess(u"members merge 1001 2"_s)[field.name], firstValue);
        const QJsonValue conflicting = site.runExpectingSuccess(u"members merge 1001 3"_s);
        QCOMPARE(conflicting[field.name], firstValue);
        QVERIFY(conflicting[u"notes"].toString().contains(secondValue));

        site.runExpectingSuccess(u"members unmerge 3"_s);
        site.runExpectingSuccess(u"members unmerge 2"_s);
        QCOMPARE(showMember(site), before);
    }

    void verifyRestoreRevertsEveryField()
    {
        const CliSite site;
        const QJsonValue expected =
            site.runExpectingSuccess("members edit 1001"_L1 + formatSampleOptions(0));
        site.runExpectingSuccess(u"backup site.daymark"_s);
        QVERIFY(site.runExpectingSuccess("members edit 1001"_L1 + formatSampleOptions(1))
                != expected);
        site.runExpectingSuccess(u"restore site.daymark"_s);
        QCOMPARE(showMember(site), expected);
    }

    void verifyArchiveKeepsEveryFieldUntilErasure()
    {
        MariaDbServer server;
        const QString url = server.createDatabase();
        const CliSite site;
        const QJsonValue expected =
            site.runExpectingSuccess("members edit 1001"_L1 + formatSampleOptions(0));
        site.runExpectingSuccess("archive "_L1 + url);
        const Daymarkctl rebuilt;
        rebuilt.runExpectingSuccess("import mysql "_L1 + url);
        QCOMPARE(showMember(rebuilt), expected);

        const QString query = u"SELECT name FROM records"_s;
        const QStringList namesBefore = server.runStatement(query);
        site.runExpectingSuccess(u"members erase 1001"_s);
        site.runExpectingSuccess("archive "_L1 + url);
        const QStringList namesAfter = server.runStatement(query);
        for (const ProfileField &field : getProfileFields()) {
            QVERIFY2(!field.option || namesBefore.contains(field.name), field.name.data());
            QVERIFY2(!namesAfter.contains(field.name), field.name.data());
        }
    }
};

DAYMARK_REGISTER_TEST(ProfileFieldsTest)
#include "ProfileFieldsTest.moc"
