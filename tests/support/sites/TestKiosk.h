#pragma once

#include "models/sharing/Sharing.h"
#include "storage/sharing/SharedStore.h"
#include "tests/support/servers/FaultProxy.h"
#include "tests/support/servers/RedisServer.h"
#include "tests/support/sites/TestSite.h"

namespace daymark::test {

/// A TestSite that connects to Redis through its own FaultProxy.
struct TestKiosk : TestSite
{
    enum class InitialState { WithSite, EmptyDirectory };

    TestKiosk(const RedisDeployment &redis, InitialState initialState);

    void shareSite() const;
    void joinSite();
    /// Runs one thorough exchange with a newly opened store, as after a program start.
    Result<> trySync(const sync::Replicator::Options &options = makeLongTimeoutOptions()) const;
    void runSync() const;
    [[nodiscard]] SharingStatus getStatus() const;
    /// Returns the Redis key @p name of this site in @p partition.
    [[nodiscard]] QByteArray makeKey(const QByteArray &name, int partition = 0) const;

    /// Returns all records and visits in a canonical form, for comparing kiosks.
    [[nodiscard]] QStringList dumpData() const;

    /// Returns options with timeouts of 60 s, which suffice on a machine loaded with other tests.
    [[nodiscard]] static sync::Replicator::Options makeLongTimeoutOptions();

    FaultProxy proxy;
    ServerLogin login;
};

/// Syncs @p kiosks in rounds until every change has reached all of them.
void syncUntilConverged(std::initializer_list<const TestKiosk *> kiosks);

/// Returns whether Redis's bitmap has this visit, using the query in
/// docs/reference/redis-layout.md.
[[nodiscard]] bool isInBitmap(const RedisDeployment &redis, const TestKiosk &kiosk, MemberId member,
                              Day day);

} // namespace daymark::test
