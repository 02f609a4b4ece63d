#pragma once

#include <QList>
#include <QString>

namespace daymark {

/// The text of one or more keys under two keyboard layouts.
struct KeyText
{
    QString text;   ///< Under the machine's layout.
    QString usText; ///< Under the US layout. U+FFFD stands for a key that has no such reading.

    KeyText &operator+=(const KeyText &other)
    {
        text += other.text;
        usText += other.usText;
        return *this;
    }
};

/// The key event data of a code besides its text. Empty for a code from another source.
struct KeyTrace
{
    QString usText; ///< The same keys under the US layout.
    /// The unterminated keys directly before the code, oldest first. They may be its beginning.
    QList<KeyText> precedingKeys;
    bool mayBeHandTyped = false; ///< True if a fast typist could have produced the timing.
};

} // namespace daymark
