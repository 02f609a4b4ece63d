#pragma once

#include "models/store/DataDirectory.h"

namespace daymark {

/// The credentials and sample members for trying a demo site.
struct DemoSite
{
    struct Suggestion
    {
        QString number;
        QString (*getCaption)() = nullptr; ///< "Earns a reward today"
    };

    QString staffName;
    QString password;
    QList<Suggestion> suggestions; ///< None of these members has checked in today.

    /// Returns the hint for the idle screen, in the current language.
    [[nodiscard]] QString formatHint() const;
};

/// Creates a site in the system time zone, with generated members and a year of history up to the
/// current time. Fails with Error::Kind::Refused if @p dataDirectory already has a site.
Result<DemoSite> createDemoSite(const DataDirectory &dataDirectory, const Clock &clock);

} // namespace daymark
