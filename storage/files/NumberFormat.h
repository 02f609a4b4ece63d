#pragma once

#include <QString>

namespace daymark::files {

/// The subset of a workbook's number format that is needed to recover the entered text.
class NumberFormat
{
public:
    NumberFormat() = default;
    /// @p code is empty for a built-in format.
    NumberFormat(int id, const QString &code);

    /// Returns @p value as an ISO 8601 date or time, as a number zero-padded by the format, or as a
    /// plain number.
    [[nodiscard]] QString formatValue(const QString &value, bool uses1904Epoch) const;

private:
    bool m_isDate = false;
    QString m_pattern; ///< Literal text, with a null character for each digit that is always shown.
};

} // namespace daymark::files
