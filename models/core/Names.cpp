#include "models/core/Names.h"

#include <QRegularExpression>
#include <QStringList>
#include <QTextBoundaryFinder>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

struct NameParts
{
    QString given;
    QString family;
    bool isIdeographicName = false;
    bool isTranscribed = false; ///< Given name first, then a middle dot: "阿依古丽·买买提".
};

QString getFirstGrapheme(const QString &text)
{
    return text.left(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, text).toNextBoundary());
}

bool isNameSuffix(const QString &word)
{
    static const QStringList suffixes{u"jr"_s, u"jr."_s, u"sr"_s, u"sr."_s,
                                      u"ii"_s, u"iii"_s, u"iv"_s};
    return suffixes.contains(word.trimmed(), Qt::CaseInsensitive);
}

/// Returns the words of @p name from given to family name, without titles, initials and suffixes.
QStringList splitNameIntoWords(const QString &name)
{
    QStringList clauses = name.split(u',', Qt::SkipEmptyParts);
    if (clauses.size() > 1 && isNameSuffix(clauses.last()))
        clauses.removeLast();
    std::reverse(clauses.begin(), clauses.end()); // "Lopez, Maria"

    QStringList words = clauses.join(u' ').simplified().split(u' ');
    if (words.size() > 2 && isNameSuffix(words.last()))
        words.removeLast();
    while (words.size() > 2 && words.first().endsWith(u'.'))
        words.removeFirst();
    return words;
}

/// Returns true if @p name starts with a two-character family name. Most Chinese family names have
/// one character; the list holds the common exceptions. A Chinese or Japanese name of four or more
/// characters nearly always has a two-character family name.
bool hasLongFamilyName(const QString &name)
{
    static const QStringList compoundFamilyNames =
        u"欧阳 歐陽 司马 司馬 上官 诸葛 諸葛 司徒 皇甫 令狐 夏侯 东方 東方 慕容 尉迟 尉遲"_s.split(
            u' ');
    const auto isHan = [](QChar character) { return character.script() == QChar::Script_Han; };
    return name.size() > 2
           && (compoundFamilyNames.contains(name.left(2))
               || (name.size() > 3 && std::ranges::all_of(name, isHan)));
}

NameParts parseNameParts(const QString &name)
{
    const QString trimmed = name.simplified();
    const QString initial = getFirstGrapheme(trimmed);
    if (!initial.isEmpty() && initial != trimmed && isIdeographic(initial.toUcs4().first())) {
        static const QRegularExpression middleDot(u" ?[·•‧∙⋅・･.．] ?"_s);
        if (const QStringList parts = trimmed.split(middleDot, Qt::SkipEmptyParts);
            parts.size() > 1)
            return {parts.first(), parts.last(), true, true};
        const QStringList words = trimmed.split(u' ');
        if (words.size() > 1 && isIdeographic(words.at(1).toUcs4().first()))
            return {words.at(1), words.first(), true};
        const QString family = hasLongFamilyName(words.first()) ? words.first().left(2) : initial;
        if (words.first() != family)
            return {words.first().sliced(family.size()), family, true};
    }
    const QStringList words = splitNameIntoWords(trimmed);
    return {words.first(), words.size() > 1 ? words.last() : QString()};
}

/// Shows at least @p familyLength UTF-16 code units of the family name; 0 for the shortest form.
QString formatPublicName(const NameParts &parts, qsizetype familyLength)
{
    if (parts.family.isEmpty())
        return parts.given;
    if (parts.isIdeographicName && !parts.isTranscribed)
        return (familyLength > 0 ? parts.family : u"*"_s) + parts.given;

    const QString initial = getFirstGrapheme(parts.family);
    QString prefix = initial;
    while (prefix.size() < std::min(familyLength, parts.family.size()))
        prefix += getFirstGrapheme(parts.family.sliced(prefix.size()));
    const bool isComplete = familyLength > 0 && prefix == parts.family;
    if (parts.isTranscribed)
        return parts.given + u'·' + prefix + (isComplete ? QString() : u"*"_s);
    return parts.given + u' ' + initial.toUpper() + prefix.sliced(initial.size())
           + (isComplete ? QString() : u"."_s);
}

bool isAsciiDigit(QChar character)
{
    return character >= u'0' && character <= u'9';
}

} // namespace

QString normalizeCode(const QString &code)
{
    return code.normalized(QString::NormalizationForm_KC)
        .remove(QChar::ByteOrderMark)
        .trimmed()
        .toCaseFolded();
}

QString makeNumberSortKey(const QString &number)
{
    const QString code = normalizeCode(number);
    QString key;
    for (auto it = code.begin(); it != code.end();) {
        const auto digitsEnd = std::find_if_not(it, code.end(), isAsciiDigit);
        if (digitsEnd == it) {
            key += *it++;
            continue;
        }
        const auto digits = std::find_if(it, digitsEnd, [](QChar c) { return c != u'0'; });
        // A longer run of digits is a larger number, so its length goes first.
        key += u'0';
        key += QChar(static_cast<char16_t>(u'0' + (digitsEnd - digits)));
        key += QStringView(digits, digitsEnd);
        it = digitsEnd;
    }
    return key + u' ' + code;
}

bool isIdeographic(char32_t character)
{
    switch (QChar::script(character)) {
    case QChar::Script_Han:
    case QChar::Script_Hangul:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
        return true;
    default:
        return false;
    }
}

QString getGivenName(const QString &name)
{
    return parseNameParts(name).given;
}

QString getPublicName(const QString &name)
{
    return formatPublicName(parseNameParts(name), 0);
}

QStringList buildPublicNames(const QStringList &names)
{
    QList<NameParts> allParts;
    std::ranges::transform(names, std::back_inserter(allParts), parseNameParts);
    QStringList publicNames;
    for (const NameParts &parts : std::as_const(allParts)) {
        qsizetype familyLength = 0;
        for (const NameParts &other : std::as_const(allParts)) {
            const QString family = parts.family.toCaseFolded();
            const QString otherFamily = other.family.toCaseFolded();
            if (family != otherFamily
                && normalizeCode(formatPublicName(parts, 0))
                       == normalizeCode(formatPublicName(other, 0))) {
                const auto mismatch = std::ranges::mismatch(family, otherFamily).in1;
                familyLength = std::max<qsizetype>(familyLength, mismatch - family.begin() + 1);
            }
        }
        publicNames.append(formatPublicName(parts, familyLength));
    }
    return publicNames;
}

} // namespace daymark
