#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace daymark {

/// The character substitution that occurs when a badge reader sends keystrokes for one keyboard
/// layout and the system interprets them in another.
class LayoutMismatch
{
public:
    /// Returns every pair of the US layout and another layout, in both directions.
    [[nodiscard]] static const QList<LayoutMismatch> &getAll();

    /// Returns a key such as "US>Belgian": the reader's layout, then the system's.
    [[nodiscard]] QString getKey() const
    {
        return m_readerLayout.name + u'>' + m_systemLayout.name;
    }
    /// Returns the name of the layout in this pair that is not US.
    [[nodiscard]] QString getNonUsLayoutName() const;
    /// Returns the text that the reader sent for @p typed, or nullopt if no key produces one of its
    /// characters.
    [[nodiscard]] std::optional<QString> decodeText(QStringView typed) const;

private:
    struct Layout
    {
        QString name;
        QString keys;
    };

    LayoutMismatch(Layout readerLayout, Layout systemLayout);

    Layout m_readerLayout;
    Layout m_systemLayout;
};

} // namespace daymark
