#pragma once

#include "models/checkin/CheckIn.h"
#include "models/site/Sites.h"
#include "storage/services/ServiceContainer.h"
#include "tests/support/Check.h"
#include "tests/support/TestClock.h"

#include <QTemporaryDir>

namespace daymark::test {

/// Returns "Riverside Gym" in America/New_York, with the default rules and rewards from 2020.
[[nodiscard]] NewSiteConfig makeDefaultSiteConfig();

/// A real site in a temporary directory. Its clock starts on 2026-03-09, a Monday, at 08:00 site
/// time.
struct TestSite
{
    /// If @p site is empty, the data directory stays empty and `store` is null.
    explicit TestSite(const std::optional<NewSiteConfig> &site = makeDefaultSiteConfig());

    [[nodiscard]] Context getContext() const;
    /// Closes and reopens the store, as a program restart does.
    void reopenStore();

    MemberId addMember(const QString &number, const QString &name,
                       const QStringList &badges = {}) const;
    /// Adds @p visitedDays, in the format of makeDaySet(). They may be in the future.
    void addHistory(const QString &code, const QString &visitedDays) const;
    CheckInResult scanCode(const QString &code) const;
    [[nodiscard]] MemberView loadView(const QString &code, std::optional<Day> asOf = {}) const;

    QTemporaryDir directory;
    TestClock clock;
    ServiceContainer container;
    LocalDataDirectory &dataDirectory = container.getDirectory();
    const Services &services = container.getServices();
    std::unique_ptr<Store> store;
};

} // namespace daymark::test
