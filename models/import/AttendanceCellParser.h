#pragma once

#include "models/core/Result.h"

#include <QHash>
#include <QMap>
#include <QStringList>

namespace daymark {

/// Determines whether a cell of a grid or of a status column means a visit.
class AttendanceCellParser
{
public:
    enum class Attendance { Visit, NoVisit, Unknown };

    /// @p overrides take precedence over the known words. Unless @p areDigitsBoolean, 0 and 1 are
    /// unknown, because time clocks write 0 for a check-in.
    AttendanceCellParser(const QMap<QString, bool> &overrides, bool areDigitsBoolean);

    /// @p cell must not be blank.
    [[nodiscard]] Attendance classifyCell(const QString &cell);

    /// Returns the first few cell texts that were classified as Unknown.
    [[nodiscard]] const QStringList &getUnknownMarks() const { return m_unknownMarks; }
    [[nodiscard]] bool isUnknownLimitReached() const;
    /// Fails, with the field "marks", if any mark was unknown.
    Result<> requireAllMarksKnown() const;

private:
    [[nodiscard]] Attendance parseCell(const QString &cell) const;

    QHash<QString, bool> m_overrides;
    bool m_areDigitsBoolean;
    QHash<QString, Attendance> m_cache;
    QStringList m_unknownMarks;
};

} // namespace daymark
