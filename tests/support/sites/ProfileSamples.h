#pragma once

#include "models/store/ProfileRecords.h"

#include <QTest>

namespace daymark::test {

/// A valid value of @p field, which differs for each @p variant from 0 to 9.
[[nodiscard]] inline QString makeSampleValue(const ProfileField &field, int variant)
{
    if (field.type == ProfileField::Type::Date)
        return QStringLiteral("2020-03-2%1").arg(variant);
    return QStringLiteral("%1%2@example.org").arg(field.name).arg(variant);
}

/// Adds the column `name` and a data row for each row of the field table that @p isIncluded
/// accepts.
template<typename Predicate>
void addProfileFieldRows(Predicate isIncluded)
{
    QTest::addColumn<QString>("name");
    for (const ProfileField &field : getProfileFields()) {
        if (std::invoke(isIncluded, field))
            QTest::newRow(field.name.data()) << QString(field.name);
    }
}

/// The field of the current data row.
[[nodiscard]] inline const ProfileField &fetchProfileField()
{
    QFETCH(QString, name);
    return *findProfileField(name);
}

} // namespace daymark::test
