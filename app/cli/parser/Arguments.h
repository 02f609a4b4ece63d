#pragma once

#include "models/core/Day.h"
#include "models/core/Tr.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace daymark::cli {

/// The values of a command's parameters, keyed by name, such as "CODE" or "--as-of". All values are
/// strings, so that 010 keeps its leading zero.
class Arguments
{
public:
    void insert(const QString &name, const QStringList &values) { m_values.insert(name, values); }

    [[nodiscard]] bool contains(const char *name) const
    {
        return m_values.contains(QLatin1StringView(name));
    }
    [[nodiscard]] QStringList getValues(const char *name) const
    {
        return m_values.value(QLatin1StringView(name));
    }
    [[nodiscard]] QString getText(const char *name, const QString &defaultValue = {}) const
    {
        return getValues(name).value(0, defaultValue);
    }

    Result<Day> getDay(const char *name) const { return Day::parseDay(getText(name)); }
    Result<DayRange> getDayRange(const char *name) const
    {
        return DayRange::parseRange(getText(name));
    }
    Result<std::optional<Day>> getOptionalDay(const char *name) const
    {
        if (!contains(name))
            return std::optional<Day>();
        return getDay(name).map([](Day value) { return std::optional(value); });
    }
    /// Returns the first day of the month, or std::nullopt if the parameter @p name is absent.
    Result<std::optional<Day>> getOptionalMonth(const char *name) const
    {
        if (!contains(name))
            return std::optional<Day>();
        if (const Result<Day> firstDay =
                Day::parseDay(QString(getText(name) + QLatin1StringView("-01"))))
            return std::optional(*firstDay);
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("“%1” is not a month. Write it as YYYY-MM.").arg(getText(name)));
    }

private:
    QMap<QString, QStringList> m_values;
};

} // namespace daymark::cli
