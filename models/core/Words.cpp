#include "models/core/Words.h"

#include "models/core/Names.h"

namespace daymark {

QStringList splitNormalizedWords(const QString &text)
{
    QString folded = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    // Removes only Latin accents: in other scripts a combining mark forms a different letter.
    folded.removeIf([](QChar c) { return c >= u'\u0300' && c <= u'\u036f'; });
    for (QChar &character : folded) {
        if (!character.isLetterOrNumber() && !character.isMark() && !character.isSurrogate())
            character = u' ';
    }
    return folded.split(u' ', Qt::SkipEmptyParts);
}

QString makeNameKey(const QString &name)
{
    QStringList words = splitNormalizedWords(name);
    if (words.isEmpty())
        return name.simplified();
    // Rosters pad two-character Chinese names with a space.
    if (isIdeographic(words.first().front().unicode()))
        return words.join(QString());
    words.sort();
    return words.join(u' ');
}

bool hasNameOverlap(const QString &first, const QString &second)
{
    if (first == second || makeNameKey(first) == makeNameKey(second))
        return true;
    const QStringList words = splitNormalizedWords(first);
    return std::ranges::any_of(splitNormalizedWords(second), [&](const QString &word) {
        return word.size() > 1 && words.contains(word);
    });
}

bool isPartOfName(const QString &part, const QString &name)
{
    const QStringList words = splitNormalizedWords(name);
    return makeNameKey(part) == makeNameKey(name)
           || std::ranges::all_of(splitNormalizedWords(part),
                                  [&](const QString &word) { return words.contains(word); });
}

} // namespace daymark
