#include "storage/sharing/AofRewriter.h"

#include "models/core/JsonText.h"
#include "models/core/Tr.h"
#include "storage/sharing/Settings.h"

#include <QJsonObject>
#include <QThread>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark::sync {

namespace {

/// A JSON object. `erasureCount` is the number of erased ids that the last rewrite covers.
/// `servers` maps each "host:port" to its ServerRewrite::Status::progress until all are complete.
constexpr auto rewriteStateName = "sync/aofRewrite"_L1;
constexpr auto rewriteComplete = "complete"_L1;

/// One step of the rewrite on one server.
class ServerRewrite
{
public:
    struct Status
    {
        /// Empty if no rewrite has started, the server's run_id while one runs, or "complete".
        QString progress;
        bool hasFailed = false;
        bool isDenied = false;
    };

    ServerRewrite(const redis::Address &server, const redis::ConnectionTimeouts &timeouts)
        : m_connection(server, timeouts)
    {}

    Status advanceRewrite(const QString &progress)
    {
        if (!loadInfo())
            return makeFailure(progress);
        if (getInfoField("aof_enabled") == "0"_L1)
            return {rewriteComplete};
        // A restart cancels the rewrite, and resets its status to "ok".
        if (progress.isEmpty() || progress != getInfoField("run_id"))
            return startRewrite();
        if (isRewriting())
            return {progress};
        return getInfoField("aof_last_bgrewrite_status") == "ok"_L1 ? Status{rewriteComplete}
                                                                    : makeFailure({});
    }

private:
    Status startRewrite()
    {
        // A running rewrite may have taken its snapshot before the erasure.
        for (const QDeadlineTimer deadline(1s); !deadline.hasExpired(); QThread::msleep(20)) {
            if (!isRewriting() && sendCommand({"BGREWRITEAOF"}))
                return {getInfoField("run_id")};
            if ((!isRewriting() && !m_reply.text.contains("in progress")) || !loadInfo())
                return makeFailure({});
        }
        return {};
    }

    bool sendCommand(const redis::Command &command)
    {
        bool isAccepted = false;
        m_connection.sendCommand(command, [&](const Result<redis::Reply> &reply) {
            m_reply = reply.value_or(redis::Reply());
            isAccepted = reply && reply->type != redis::Reply::Type::Error;
        });
        m_connection.waitForReplies();
        return isAccepted;
    }

    bool loadInfo()
    {
        const bool isLoaded = sendCommand({"INFO", "server", "persistence"});
        m_info = QString::fromLatin1(m_reply.text);
        return isLoaded;
    }

    [[nodiscard]] QString getInfoField(const char *name) const
    {
        return m_info.section(u'\n' + QString::fromLatin1(name) + u':', 1).section(u'\r', 0, 0);
    }

    [[nodiscard]] bool isRewriting() const
    {
        return getInfoField("aof_rewrite_in_progress") == "1"_L1
               || getInfoField("aof_rewrite_scheduled") == "1"_L1;
    }

    [[nodiscard]] Status makeFailure(const QString &progress) const
    {
        return {progress, true,
                m_reply.isError("NOPERM") || m_reply.isError("ERR unknown command")};
    }

    redis::Connection m_connection;
    redis::Reply m_reply;
    QString m_info;
};

/// Returns the state to continue from, or an empty object if no rewrite is due.
Result<QJsonObject> loadDueRewrite(sqlite::SyncTransaction &transaction)
{
    // Erasure marks are permanent, so their count changes with every erasure.
    const qint64 erasureCount = transaction.countErasures();
    const QJsonObject state = parseJsonObject(transaction.getLocalValue(rewriteStateName));
    if (state["erasureCount"_L1].toInteger() == erasureCount)
        return state.contains("servers"_L1) ? state : QJsonObject();
    const bool hasUnsentRecords = transaction.getOutbox().readNextBatch(1).lastOutboxSeq != 0;
    return hasUnsentRecords ? QJsonObject() : QJsonObject{{u"erasureCount"_s, erasureCount}};
}

QString formatDeniedRewriteWarning(const QString &server)
{
    return Tr::tr("An erased member's details remain in the append-only file of Redis at %1, "
                  "because this user may not run INFO and BGREWRITEAOF. Give it the permissions in "
                  "Daymark's users.acl.")
        .arg(server);
}

} // namespace

AofRewriter::AofRewriter(sqlite::SqliteStore &store, redis::ConnectionTimeouts timeouts)
    : m_store(store)
    , m_timeouts(std::move(timeouts))
{}

void AofRewriter::invalidateLastRewrite(Writer &writer)
{
    writer.setLocalValue(rewriteStateName, {});
}

Result<> AofRewriter::rewriteIfDue(const QList<redis::Address> &servers)
{
    if (!m_retryDeadline.hasExpired())
        return {};
    Result<QJsonObject> state = m_store.readAs<sqlite::SyncTransaction>(loadDueRewrite);
    DAYMARK_CHECK(state);
    if (state->isEmpty())
        return {};

    const QJsonObject previousProgress = state->take("servers"_L1).toObject();
    QJsonObject progress;
    QString warning;
    bool isComplete = true;
    for (const redis::Address &server : servers) {
        const QString name = server.formatEndpoint();
        if (progress.contains(name))
            continue;
        ServerRewrite::Status result{previousProgress[name].toString()};
        if (result.progress != rewriteComplete)
            result = ServerRewrite(server, m_timeouts).advanceRewrite(result.progress);
        if (result.hasFailed)
            m_retryDeadline.setRemainingTime(15s);
        if (result.isDenied)
            warning = formatDeniedRewriteWarning(name);
        progress.insert(name, result.progress);
        isComplete = isComplete && result.progress == rewriteComplete;
    }
    if (progress == previousProgress)
        return {};
    if (!isComplete)
        state->insert("servers"_L1, progress);
    return m_store.runWrite([&](Writer &writer) -> Result<> {
        writer.setLocalValue(rewriteStateName, serializeJson(*state));
        // A dismissed warning returns only with the next erasure.
        if (isComplete || !warning.isEmpty())
            writer.setLocalValue(local::dataWarning + "aofRewrite"_L1, warning);
        return {};
    });
}

} // namespace daymark::sync
