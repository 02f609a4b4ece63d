#include "models/checkin/reader/LayoutMismatch.h"

#include <QResource>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {
constexpr QChar deadKey = u'·';
}

LayoutMismatch::LayoutMismatch(Layout readerLayout, Layout systemLayout)
    : m_readerLayout(std::move(readerLayout))
    , m_systemLayout(std::move(systemLayout))
{}

const QList<LayoutMismatch> &LayoutMismatch::getAll()
{
    static const QList<LayoutMismatch> pairs = [] {
        const QString table =
            QString::fromUtf8(QResource(u":/data/layouts.txt"_s).uncompressedData());
        QList<Layout> layouts;
        for (const QString &line : table.split(u'\n', Qt::SkipEmptyParts)) {
            if (!line.startsWith(u'#'))
                layouts.append({line.section(u'\t', 0, 0), line.section(u'\t', 1)});
        }
        const Layout usLayout = layouts.takeFirst();
        QList<LayoutMismatch> list;
        for (const Layout &other : std::as_const(layouts))
            list << LayoutMismatch(usLayout, other) << LayoutMismatch(other, usLayout);
        return list;
    }();
    return pairs;
}

QString LayoutMismatch::getNonUsLayoutName() const
{
    return m_readerLayout.name == "US"_L1 ? m_systemLayout.name : m_readerLayout.name;
}

std::optional<QString> LayoutMismatch::decodeText(QStringView typed) const
{
    QString decoded;
    for (const QChar character : typed) {
        qsizetype keyIndex = m_systemLayout.keys.indexOf(character);
        if (keyIndex < 0) // Caps Lock turns é into É.
            keyIndex = m_systemLayout.keys.indexOf(character.toLower());
        if (character == u' ')
            decoded += character;
        else if (keyIndex < 0 || character == deadKey
                 || m_readerLayout.keys.at(keyIndex) == deadKey)
            return std::nullopt;
        else
            decoded += m_readerLayout.keys.at(keyIndex);
    }
    return decoded;
}

} // namespace daymark
