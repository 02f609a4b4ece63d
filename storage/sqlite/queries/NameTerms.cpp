#include "storage/sqlite/queries/NameTerms.h"

#include "models/core/Names.h"

#include <QRegularExpression>

#include <unicode/translit.h>

#include <memory>

using namespace Qt::StringLiterals;

namespace daymark::sqlite {

namespace {

constexpr qsizetype maxSuffixes = 8;

class Transliterator
{
public:
    explicit Transliterator(const char *id)
    {
        UErrorCode status = U_ZERO_ERROR;
        m_icu.reset(icu::Transliterator::createInstance(id, UTRANS_FORWARD, status));
        if (!m_icu)
            qFatal("ICU lacks the transliteration %s: %s", id, u_errorName(status));
    }

    [[nodiscard]] QString operator()(const QString &text) const
    {
        icu::UnicodeString converted(text.utf16(), static_cast<int32_t>(text.size()));
        m_icu->transliterate(converted);
        return QStringView(converted.getBuffer(), converted.length()).toString();
    }

private:
    std::unique_ptr<icu::Transliterator> m_icu;
};

bool isAscii(const QString &text)
{
    return std::ranges::all_of(text, [](QChar character) { return character.unicode() < 0x80; });
}

QString stripAccents(const QString &text)
{
    QString plain = text.normalized(QString::NormalizationForm_KD);
    plain.removeIf([](QChar c) { return c.category() == QChar::Mark_NonSpacing; });
    plain = plain.normalized(QString::NormalizationForm_C);
    // A transliterator is slow to create, and only letters such as ø, ł and ß need this one.
    const auto isRareLatin = [](QChar c) {
        return c.unicode() >= 0x80 && c.script() == QChar::Script_Latin;
    };
    if (std::ranges::none_of(std::as_const(plain), isRareLatin))
        return plain;
    static thread_local const Transliterator toAscii("Latin-ASCII");
    return toAscii(plain);
}

/// Writes the pinyin syllables lü, nü, lüe and nüe in @p latin with v, as input methods do.
QString replaceUmlautWithV(const QString &latin)
{
    static const QRegularExpression syllable(
        uR"((?<![\p{L}\p{M}])([ln])u\x{308}(?=\p{M}*(e\p{M}*)?(?![\p{L}\p{M}])))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return latin.normalized(QString::NormalizationForm_D).replace(syllable, uR"(\1v)"_s);
}

/// Returns each run of @p syllables that ends the name, joined and as initials: wang xiao ming
/// gives wangxiaoming, wxm, xiaoming and xm.
QStringList buildPinyinTerms(const QStringList &syllables)
{
    QStringList terms;
    for (qsizetype first = 0; first < std::min(syllables.size() - 1, maxSuffixes); ++first) {
        const QStringList suffix = syllables.sliced(first);
        QString initials;
        for (const QString &syllable : suffix) {
            if (!syllable.front().isSurrogate())
                initials += syllable.front();
        }
        terms << suffix.join(QString()) << initials;
    }
    return terms;
}

} // namespace

QStringList splitSearchWords(const QString &text)
{
    QString folded = (isAscii(text) ? text : stripAccents(text)).toCaseFolded();
    folded.removeIf([](QChar c) { return c == u'\'' || c == u'’' || c == u'ʹ'; });
    for (QChar &character : folded) {
        if (!character.isLetterOrNumber() && !character.isMark() && !character.isSurrogate())
            character = u' ';
    }
    return folded.split(u' ', Qt::SkipEmptyParts);
}

QStringList buildNameTerms(const QString &name)
{
    QStringList words = splitSearchWords(name);
    if (std::ranges::all_of(std::as_const(words), isAscii)) {
        if (const QStringList wordsWithV =
                isAscii(name) ? words : splitSearchWords(replaceUmlautWithV(name));
            wordsWithV != words) {
            words += wordsWithV;
            words.removeDuplicates();
        }
        return words;
    }

    static thread_local const Transliterator toLatin("Han-Latin/Names; Any-Latin");
    const QString latin = toLatin(name);
    const QStringList syllables = splitSearchWords(latin);
    QStringList terms = syllables;
    terms.append(terms.join(QString()));
    for (const QString &word : std::as_const(words)) {
        terms.append(word);
        // Index the suffixes, since no space separates a Chinese family name from the given name.
        const QList<uint> characters = word.toUcs4();
        qsizetype start = 0;
        for (qsizetype index = 0; index < std::min(characters.size(), maxSuffixes); ++index) {
            if (isIdeographic(characters.at(index)))
                terms.append(word.sliced(start));
            start += QChar::requiresSurrogates(characters.at(index)) ? 2 : 1;
        }
    }
    const QStringList syllablesWithV = splitSearchWords(replaceUmlautWithV(latin));
    terms += syllablesWithV;
    if (std::ranges::any_of(name.toUcs4(), isIdeographic))
        terms += buildPinyinTerms(syllables) + buildPinyinTerms(syllablesWithV);
    terms.removeDuplicates();
    terms.removeAll(QString());
    return terms;
}

} // namespace daymark::sqlite
