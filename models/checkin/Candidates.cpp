#include "models/checkin/Candidates.h"

#include "models/core/Names.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

/// The characters of @p number at @p offsets from its end, with "…" for each omitted run.
QString maskNumber(const QString &number, const QSet<qsizetype> &offsets)
{
    QString masked;
    for (qsizetype index = 0; index < number.size(); ++index) {
        if (offsets.contains(number.size() - 1 - index))
            masked += number.at(index);
        else if (!masked.endsWith(u'…'))
            masked += u'…';
    }
    return masked;
}

QStringList maskNumbers(const QStringList &numbers, const QSet<qsizetype> &offsets)
{
    QStringList masked;
    for (const QString &number : numbers)
        masked.append(maskNumber(number, offsets));
    return masked;
}

qsizetype countDistinct(const QStringList &texts)
{
    QSet<QString> keys;
    for (const QString &text : texts)
        keys.insert(normalizeCode(text));
    return keys.size();
}

/// Distinct hints that show few characters of @p numbers, since a typed number can open a calendar.
QStringList buildNumberHints(const QStringList &numbers)
{
    const auto [shortest, longest] = std::ranges::minmax(numbers, {}, &QString::size);
    QSet<qsizetype> offsets{0};
    if (shortest.size() >= 4 && countDistinct(maskNumbers(numbers, {0, 1})) == numbers.size())
        offsets.insert(1);
    for (qsizetype offset = 1; offset < longest.size(); ++offset) {
        const QSet<qsizetype> extended = offsets | QSet<qsizetype>{offset};
        if (countDistinct(maskNumbers(numbers, extended))
            > countDistinct(maskNumbers(numbers, offsets)))
            offsets = extended;
    }
    QStringList hints = maskNumbers(numbers, offsets);
    // Kiosks that were offline can have assigned one number twice.
    if (countDistinct(hints) < hints.size()) {
        for (qsizetype index = 0; index < hints.size(); ++index)
            hints[index] += u" #%1"_s.arg(index + 1);
    }
    return hints;
}

} // namespace

QList<Candidate> buildCandidates(const QList<MemberSummary> &members)
{
    QStringList names;
    std::ranges::transform(members, std::back_inserter(names), &MemberSummary::name);
    names = buildPublicNames(names);

    QList<Candidate> candidates;
    QMap<QString, QList<qsizetype>> indexesByName;
    for (qsizetype index = 0; index < members.size(); ++index) {
        candidates.append({members.at(index).id, names.at(index)});
        indexesByName[normalizeCode(names.at(index))].append(index);
    }
    for (const QList<qsizetype> &indexes : std::as_const(indexesByName)) {
        if (indexes.size() < 2)
            continue;
        QStringList numbers;
        for (const qsizetype index : indexes)
            numbers.append(members.at(index).number);
        QStringList hints = buildNumberHints(numbers);
        for (const qsizetype index : indexes)
            candidates[index].numberSuffix = hints.takeFirst();
    }
    return candidates;
}

} // namespace daymark
