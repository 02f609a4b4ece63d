#include "storage/files/NumberFormat.h"

#include <QDateTime>
#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace daymark::files {

namespace {

constexpr qint64 secondsPerDay = 86'400;
constexpr double maxDateSerial = 2'958'466; // The end of 9999.
constexpr double exactIntegerLimit = 1e15;  // Spreadsheets keep fifteen significant digits.

/// ECMA-376 part 1, 18.8.30: the Western ones, and the East Asian ones.
bool isBuiltInDate(int id)
{
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47)
           || (id >= 50 && id <= 58);
}

QString formatSerialDate(double serial, bool uses1904Epoch)
{
    const qint64 seconds = std::llround(serial * secondsPerDay);
    const QString time =
        QTime(0, 0).addSecs(static_cast<int>(seconds % secondsPerDay)).toString(Qt::ISODate);
    if (seconds < secondsPerDay)
        return seconds == 0 ? QString() : time; // A formula gives zero for a blank cell.
    const QDate epoch = uses1904Epoch ? QDate(1904, 1, 1) : QDate(1899, 12, 30);
    const QString date = epoch.addDays(seconds / secondsPerDay).toString(Qt::ISODate);
    return seconds % secondsPerDay == 0 ? date : date + u' ' + time;
}

/// Fills @p pattern with @p digits from the right; the first placeholder takes all remaining
/// digits.
QString fillDigitPattern(QString pattern, QString digits)
{
    const qsizetype firstPlaceholder = pattern.indexOf(QChar::Null);
    for (qsizetype index = pattern.size() - 1; index > firstPlaceholder; --index) {
        if (pattern.at(index).isNull()) {
            pattern[index] = digits.isEmpty() ? u'0' : digits.back();
            digits.chop(1);
        }
    }
    return pattern.replace(firstPlaceholder, 1, digits.isEmpty() ? u"0"_s : digits);
}

} // namespace

NumberFormat::NumberFormat(int id, const QString &code)
    : m_isDate(code.isEmpty() && isBuiltInDate(id))
{
    constexpr qsizetype maxFormatCodeLength = 255;
    static const QRegularExpression tokenPattern(
        uR"re("([^"]*)"|\\(.)|\[[^\]]*\]|[_*].|General|(.))re"_s,
        QRegularExpression::CaseInsensitiveOption);
    bool isPlain = true;
    for (const QRegularExpressionMatch &match :
         tokenPattern.globalMatch(code.left(maxFormatCodeLength))) {
        const QString symbol = match.captured(3).toLower();
        if (symbol == u';')
            break;
        m_isDate = m_isDate || (!symbol.isEmpty() && QStringView(u"ymdhs").contains(symbol));
        isPlain = isPlain && QStringView(u"0- ()").contains(symbol.isEmpty() ? u"0"_s : symbol);
        m_pattern += symbol == u'0' ? QString(1, QChar::Null)
                                    : match.captured(1) + match.captured(2) + symbol;
    }
    // With a single placeholder, the surrounding text is a unit rather than part of a code.
    if (!isPlain || m_pattern.count(QChar::Null) < 2)
        m_pattern.clear();
}

QString NumberFormat::formatValue(const QString &value, bool uses1904Epoch) const
{
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        return value;
    if (m_isDate && number >= 0 && number < maxDateSerial)
        return formatSerialDate(number, uses1904Epoch);
    // A number that has lost digits keeps its exponent, which the importer detects.
    if (std::abs(number) >= exactIntegerLimit || number != std::trunc(number))
        return QString::number(number, 'G', 15);
    const QString digits = QString::number(static_cast<qint64>(number));
    return m_pattern.isEmpty() || number < 0 ? digits : fillDigitPattern(m_pattern, digits);
}

} // namespace daymark::files
