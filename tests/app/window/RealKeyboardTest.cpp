#include "models/members/Members.h"
#include "storage/site/LocalDataDirectory.h"
#include "tests/support/Check.h"
#include "tests/support/servers/WindowProcess.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

// XKB key codes, which xdotool accepts in place of key names.
const QString enterKey = u"36"_s;
const QString spaceKey = u"65"_s;
const QString capsLockKey = u"66"_s;
const QString altKey = u"64"_s;
constexpr std::array keypadKeyCodes{90, 87, 88, 89, 83, 84, 85, 79, 80, 81};

/// Returns the key chords that a reader set to @p layout presses for the ASCII text @p code.
QStringList encodeKeys(const QString &layout, const QString &code)
{
    // The characters of key codes 10-21, 24-35, 38-49, 51-61 and 94: plain, with Shift, and with
    // AltGr. A space stands for a key that is not needed.
    static const QMap<QString, QStringList> levelsByLayout{
        {u"us"_s,
         {uR"(1234567890-=qwertyuiop[]asdfghjkl;'`\zxcvbnm,./ )"_s,
          uR"(!@#$%^&*()_+QWERTYUIOP{}ASDFGHJKL:"~|ZXCVBNM<>? )"_s}},
        {u"fr"_s,
         {uR"x(& "'(- _  )=azertyuiop $qsdfghjklm  *wxcvbn,;:!<)x"_s,
          uR"(1234567890 +AZERTYUIOP  QSDFGHJKLM%  WXCVBN?./ >)"_s, uR"( ~#{[|`\^@]})"_s}},
        {u"de"_s,
         {uR"(1234567890  qwertzuiop +asdfghjkl  ^#yxcvbnm,.-<)"_s,
          uR"x(!" $%&/()=?`QWERTZUIOP *ASDFGHJKL   'YXCVBNM;:_>)x"_s,
          uR"(      {[]}\ @          ~                       |)"_s}}};
    QList<int> keyCodes;
    for (const auto &[first, last] : {std::pair{10, 21}, {24, 35}, {38, 49}, {51, 61}, {94, 94}}) {
        for (int keyCode = first; keyCode <= last; ++keyCode)
            keyCodes.append(keyCode);
    }
    const QStringList modifiers{QString(), u"50+"_s, u"108+"_s};
    const QStringList levels = levelsByLayout.value(layout);
    QStringList chords;
    for (const QChar character : code) {
        const auto level = std::ranges::find_if(
            levels, [&](const QString &keys) { return keys.contains(character); });
        if (level == levels.end())
            failTest(u"Layout %1 has no key for %2"_s.arg(layout, character));
        chords.append(modifiers.at(level - levels.begin())
                      + QString::number(keyCodes.at(level->indexOf(character))));
        if (layout == "de"_L1 && (character == u'^' || character == u'`')) // Dead keys.
            chords.append(spaceKey);
    }
    return chords;
}

/// A site, and the real window on it under a private X server.
class RealKeyboardFixture
{
public:
    explicit RealKeyboardFixture(const QString &layout)
        : server(layout)
        , m_directory(site.dataDirectory, m_clock, {})
    {
        site.runExpectingSuccess(u"init --zone UTC"_s);
        m_store = requireSuccess(m_directory.openStore());
    }

    void addMemberWithBadge(const QString &name, const QString &badge)
    {
        const QString number = QString::number(900'001 + m_numbersByName.size());
        requireSuccess(addMember({*m_store, m_clock, u"test"_s, Role::Admin},
                                 {.number = number, .name = name, .badges = {badge}}));
        m_numbersByName.insert(name, number);
    }

    void startWindow() { window.emplace(server, site); }

    [[nodiscard]] QStringList listVisitorNames() const
    {
        QStringList names = m_numbersByName.keys();
        names.removeIf([this](const QString &name) {
            const auto find = [&](Reader &reader) {
                return findMember(reader, m_numbersByName.value(name));
            };
            return requireSuccess(m_store->runRead(find)).history.visits.isEmpty();
        });
        return names;
    }

    /// Runs xdotool with @p arguments and then Enter, and requires a greeting and a visit for
    /// @p name only. With @p isInTextField, the name search has the focus.
    void requireCheckIn(const QString &name, const QStringList &arguments,
                        bool isInTextField = false)
    {
        m_expectedNames.append(name);
        m_expectedNames.sort();
        for (int attempt = 0; attempt < 20; ++attempt) {
            server.runXdotool({u"key"_s, u"Escape"_s});
            window->readLogUntil(u"Screen: idle"_s);
            if (isInTextField) {
                server.runXdotool(u"key Tab space"_s.split(u' '));
                window->readLogUntil(u"Screen: search"_s);
            }
            server.runXdotool(arguments + QStringList{u"key"_s, u"--delay"_s, u"0"_s, enterKey});
            const QStringList log = window->readLogUntil(u"Line ended"_s);
            if (!hasDelayedKey(log)) {
                const QString screen = log.last().contains("a scan"_L1)
                                           ? window->readLogUntil(u"Screen:"_s).last()
                                           : log.last();
                if (!screen.endsWith("greeting"_L1) || listVisitorNames() != m_expectedNames) {
                    failTest(u"Expected a greeting for %1, got \"%2\" and visits of: %3"_s.arg(
                        name, screen, listVisitorNames().join(u' ')));
                }
                return;
            }
            QTest::qSleep(1100); // The next attempt must not continue this one.
        }
        failTest(u"The machine delayed the keys of %1 in each of 20 attempts"_s.arg(name));
    }

    Daymarkctl site;
    XvfbServer server;
    std::optional<WindowProcess> window;

private:
    /// True if the events' timestamps show that the machine's load delayed xdotool, so that it did
    /// not type as a reader does. The first event may be the release of an earlier key.
    static bool hasDelayedKey(const QStringList &log)
    {
        QList<qint64> times;
        for (const QString &line : log.filter(u"Key event at"_s))
            times.append(line.section(u' ', -1).toLongLong());
        for (qsizetype index = 2; index < times.size(); ++index) {
            if (times.at(index) - times.at(index - 1) > 25)
                return true;
        }
        return false;
    }

    SystemClock m_clock;
    LocalDataDirectory m_directory;
    std::unique_ptr<Store> m_store;
    QMap<QString, QString> m_numbersByName;
    QStringList m_expectedNames;
};

QStringList buildKeyCommand(const QStringList &chords)
{
    return QStringList{u"key"_s, u"--delay"_s, u"0"_s} + chords;
}

void addLayoutRows()
{
    QTest::addColumn<QString>("machineLayout");
    QTest::addColumn<QString>("readerLayout");
    for (const auto &[machine, reader] :
         {std::pair{"us", "us"}, {"fr", "fr"}, {"fr", "us"}, {"de", "de"}, {"de", "us"}})
        QTest::addRow("%s reader, %s machine", reader, machine) << machine << reader;
}

} // namespace

class RealKeyboardTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyOnlyTheBadgeHolderIsGreeted_data() { addLayoutRows(); }
    void verifyOnlyTheBadgeHolderIsGreeted()
    {
        QFETCH(QString, machineLayout);
        QFETCH(QString, readerLayout);
        RealKeyboardFixture fixture(machineLayout);
        fixture.addMemberWithBadge(u"Ora"_s, u"04A3B2C1"_s);
        fixture.addMemberWithBadge(u"Cem"_s, u"C1"_s);
        fixture.addMemberWithBadge(u"Bea"_s, u"B2C1"_s);
        fixture.addMemberWithBadge(u"Lou"_s, u"0012345"_s);
        fixture.addMemberWithBadge(u"Fay"_s, u"5"_s);
        fixture.startWindow();
        fixture.requireCheckIn(u"Ora"_s, buildKeyCommand(encodeKeys(readerLayout, u"04A3B2C1"_s)));
        fixture.requireCheckIn(u"Lou"_s, buildKeyCommand(encodeKeys(readerLayout, u"0012345"_s)),
                               true);
        fixture.window->killProcess();
        QCOMPARE(fixture.listVisitorNames(), (QStringList{u"Lou"_s, u"Ora"_s}));
    }

    void verifyPrintableCodesMatchTheirHolder_data() { addLayoutRows(); }
    void verifyPrintableCodesMatchTheirHolder()
    {
        QFETCH(QString, machineLayout);
        QFETCH(QString, readerLayout);
        // Each half of the codes is a permutation of all printable ASCII characters. The first half
        // is scanned on the idle screen, and the second in a text field.
        QRandomGenerator random(20'270'108);
        QStringList codes;
        for (int half = 0; half < 2; ++half) {
            QString characters;
            for (char character = '!'; character <= '~'; ++character)
                characters += QLatin1Char(character);
            std::shuffle(characters.begin(), characters.end(), random);
            for (qsizetype offset = 0; offset < characters.size(); offset += 16)
                codes.append(characters.mid(offset, 16));
        }
        RealKeyboardFixture fixture(machineLayout);
        for (const QString &code : std::as_const(codes)) {
            fixture.addMemberWithBadge("Holder "_L1 + code, code);
            for (const qsizetype length : {qsizetype{4}, code.size() - 1})
                fixture.addMemberWithBadge("Suffix "_L1 + code.right(length), code.right(length));
        }
        fixture.startWindow();
        for (qsizetype index = 0; const QString &code : std::as_const(codes)) {
            fixture.requireCheckIn("Holder "_L1 + code,
                                   buildKeyCommand(encodeKeys(readerLayout, code)),
                                   index++ >= codes.size() / 2);
        }
    }

    void verifyReaderEmulationModes_data()
    {
        QTest::addColumn<QString>("layout");
        for (const char *layout : {"us", "fr", "de"})
            QTest::newRow(layout) << layout;
    }
    void verifyReaderEmulationModes()
    {
        QFETCH(QString, layout);
        RealKeyboardFixture fixture(layout);
        fixture.addMemberWithBadge(u"Keypad"_s, u"0123456789"_s);
        fixture.addMemberWithBadge(u"Alt"_s, u"Az-7"_s);
        fixture.addMemberWithBadge(u"Qr"_s, u"QA771"_s);
        fixture.addMemberWithBadge(u"Barcode"_s, u"QA772"_s);
        fixture.addMemberWithBadge(u"Caps"_s, u"AM209"_s);
        fixture.startWindow();

        QStringList keypadKeys; // Num Lock is off on a new server.
        for (const int keyCode : keypadKeyCodes)
            keypadKeys.append(QString::number(keyCode));
        fixture.requireCheckIn(u"Keypad"_s, buildKeyCommand(keypadKeys), true);

        QStringList altCommands;
        for (const QString &decimal : {u"065"_s, u"122"_s, u"0045"_s, u"55"_s}) {
            QStringList digits;
            for (const QChar digit : decimal)
                digits.append(keypadKeys.at(digit.digitValue()));
            altCommands << u"keydown"_s << u"--delay"_s << u"0"_s << altKey
                        << buildKeyCommand(digits) << u"keyup"_s << u"--delay"_s << u"0"_s
                        << altKey;
        }
        fixture.requireCheckIn(u"Alt"_s, altCommands, true);

        fixture.requireCheckIn(u"Qr"_s, buildKeyCommand(encodeKeys(layout, u"]Q1QA771"_s)));
        fixture.requireCheckIn(u"Barcode"_s, buildKeyCommand(encodeKeys(u"us"_s, u"]C0QA772"_s)));
        fixture.server.runXdotool({u"key"_s, capsLockKey});
        fixture.requireCheckIn(u"Caps"_s, buildKeyCommand(encodeKeys(u"us"_s, u"AM209"_s)));
    }

    void verifyWindowFitsTheScreen()
    {
        RealKeyboardFixture fixture(u"us"_s);
        fixture.startWindow();
        const QString geometry =
            fixture.server.runXdotool({u"getwindowgeometry"_s, fixture.window->getWindowId()});
        const int height = geometry.section(u'x', -1).trimmed().toInt();
        constexpr int maxHeight = 768 - 40; // Leaves room for a title bar.
        QVERIFY2(height >= 480 && height <= maxHeight, qPrintable(geometry));
    }
};

DAYMARK_REGISTER_TEST(RealKeyboardTest)
#include "RealKeyboardTest.moc"
