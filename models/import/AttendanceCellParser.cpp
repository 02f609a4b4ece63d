#include "models/import/AttendanceCellParser.h"

#include "models/core/Names.h"
#include "models/core/Tr.h"
#include "models/import/Columns.h"
#include "models/import/TimeOfDay.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr qsizetype maxUnknownMarks = 20;
constexpr qsizetype maxCachedCells = 100'000;
constexpr qsizetype maxMarkLength = 40;

QString normalizeMark(const QString &mark)
{
    // Variation selectors only select the text or emoji form of a check mark.
    return normalizeCode(mark.simplified().left(maxMarkLength)).remove(u'\uFE0E').remove(u'\uFE0F');
}

} // namespace

AttendanceCellParser::AttendanceCellParser(const QMap<QString, bool> &overrides,
                                           bool areDigitsBoolean)
    : m_areDigitsBoolean(areDigitsBoolean)
{
    for (const auto &[mark, isVisit] : overrides.asKeyValueRange())
        m_overrides.insert(normalizeMark(mark), isVisit);
}

AttendanceCellParser::Attendance AttendanceCellParser::classifyCell(const QString &cell)
{
    if (const auto cached = m_cache.constFind(cell); cached != m_cache.cend())
        return *cached;
    if (m_cache.size() >= maxCachedCells)
        m_cache.clear();
    const Attendance attendance = parseCell(cell);
    const auto isSameMark = [key = normalizeMark(cell)](const QString &other) {
        return normalizeMark(other) == key;
    };
    if (attendance == Attendance::Unknown && !isUnknownLimitReached()
        && std::ranges::none_of(m_unknownMarks, isSameMark))
        m_unknownMarks.append(cell.simplified().left(maxMarkLength));
    return *m_cache.insert(cell, attendance);
}

AttendanceCellParser::Attendance AttendanceCellParser::parseCell(const QString &cell) const
{
    const QString key = normalizeMark(cell);
    if (const auto overrideEntry = m_overrides.constFind(key); overrideEntry != m_overrides.cend())
        return *overrideEntry ? Attendance::Visit : Attendance::NoVisit;
    static const QRegularExpression digitPattern(uR"(^[01]([.,]0+)?$)"_s);
    if (digitPattern.match(key).hasMatch() && m_areDigitsBoolean)
        return key.front() == u'1' ? Attendance::Visit : Attendance::NoVisit;
    const auto containsOnly = [&](QStringView symbols) {
        return !key.isEmpty()
               && std::ranges::all_of(key, [&](QChar c) { return symbols.contains(c); });
    };
    if (containsOnly(u"✓✔√☑✅") || isKnownWord(cell, u"present"_s))
        return Attendance::Visit;
    if (containsOnly(u"-–—☐❌") || isKnownWord(cell, u"absent"_s) || isKnownWord(cell, u"blank"_s))
        return Attendance::NoVisit;
    // "07:42" and "07:42-09:10", but not "Absent 07:42".
    const auto [remainder, time] = splitDateAndTime(cell);
    return time && std::ranges::none_of(remainder, [](QChar c) { return c.isLetter(); })
               ? Attendance::Visit
               : Attendance::Unknown;
}

bool AttendanceCellParser::isUnknownLimitReached() const
{
    return m_unknownMarks.size() >= maxUnknownMarks;
}

Result<> AttendanceCellParser::requireAllMarksKnown() const
{
    if (m_unknownMarks.isEmpty())
        return {};
    return makeFailure(Error::Kind::Ambiguous,
                       Tr::tr("Say whether each of these marks means a visit: %1.")
                           .arg(u'“' + m_unknownMarks.join(u"”, “") + u'”'),
                       ErrorField::Marks);
}

} // namespace daymark
