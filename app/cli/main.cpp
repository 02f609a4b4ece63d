#include "app/cli/Commands.h"
#include "app/cli/backup/BackupMaintenance.h"
#include "app/cli/parser/Parser.h"
#include "models/core/Language.h"
#include "models/platform/Process.h"
#include "models/sharing/Sharing.h"
#include "storage/services/ServiceContainer.h"

#include <QCoreApplication>

using namespace daymark;
using namespace daymark::cli;
using namespace Qt::StringLiterals;

namespace {

enum ExitCode { Success = 0, Failure = 1, UsageError = 2 };

QString getActorName()
{
    const QString user = qEnvironmentVariable("USER");
    return user.isEmpty() ? u"daymarkctl"_s : u"daymarkctl (%1)"_s.arg(user);
}

/// Calls the handler of @p request, and opens the store first if it is a SiteHandler.
Result<Reply> dispatchCommand(const Request &request, const LocalDataDirectory &dataDirectory,
                              const Services &services, Console &console)
{
    if (!request.command)
        return Reply{QJsonObject{{u"text"_s, request.text}}, request.text.trimmed().split(u'\n')};

    const Clock &clock = dataDirectory.getClock();
    if (const auto *directoryHandler =
            std::get_if<Command::DirectoryHandler>(&request.command->handler))
        return (*directoryHandler)(
            {dataDirectory, services, clock, request.arguments, getActorName()});

    const Result<std::unique_ptr<Store>> store = dataDirectory.openStore();
    DAYMARK_CHECK(store);
    const SiteCall call{{**store, clock, getActorName(), Role::Admin},
                        request.arguments,
                        console,
                        dataDirectory,
                        services};
    return (*std::get_if<Command::SiteHandler>(&request.command->handler))(call);
}

ExitCode handleRequest(const Request &request, Console &console)
{
    const SystemClock clock;
    const ServiceContainer container(
        request.dataDirectory.value_or(LocalDataDirectory::getDefaultPath()), clock);
    const LocalDataDirectory &dataDirectory = container.getDirectory();
    const Services &services = container.getServices();
    reportBackupLockWaits(services.backups);
    const bool isWriteCommand =
        request.command && request.command->effect == Command::Effect::Writes;
    const Result<Reply> reply = dispatchCommand(request, dataDirectory, services, console);
    if (reply)
        console.printReply(*reply);
    else
        console.printReply(appendRecoveryHint(reply.error(), dataDirectory, services.backups));
    const bool hasSucceeded = reply && !reply->error;
    const bool wasPrinted = console.flushOutput();
    // Runs after the reply is printed, so the reply never waits for the network. Unsent changes
    // stay in the outbox.
    if (isWriteCommand && reply)
        std::ignore = services.sharing.trySendPendingChanges();
    if (request.command && reply) {
        const bool isCheckIn = QLatin1StringView(request.command->name) == "checkin"_L1;
        maintainBackups(dataDirectory, services.backups,
                        isCheckIn ? ErasurePurgeMode::Background : ErasurePurgeMode::Synchronous);
        // After a check-in, maintainBackups() starts the same process if an erasure has arrived.
        if (!isCheckIn && (isWriteCommand || QLatin1StringView(request.command->name) == "sync"_L1))
            startPurgeIfPending(dataDirectory);
    }
    if (request.command && QLatin1StringView(request.command->name) == "backups keep"_L1)
        runPendingPurge(dataDirectory);
    if (wasPrinted)
        return hasSucceeded ? Success : Failure;

    const bool wasSaved = hasSucceeded && isWriteCommand;
    Console::printDiagnostic(
        wasSaved ? Tr::tr("The change was saved, but standard output could not be written.")
                 : Tr::tr("Standard output could not be written."));
    return Failure;
}

} // namespace

int main(int argc, char *argv[])
{
    // Exceeding the file size limit then causes a disk-full error with a message, instead of
    // terminating the process.
    platform::ignoreFileSizeLimitSignal();
    platform::reserveStandardDescriptors();

    const QByteArrayList arguments(argv + 1, argv + argc);
    const QCoreApplication application(argc, argv);
    applyLocaleTranslations();
    Console console(hasJsonFlag(arguments));

    const QList<Command> commands = createAllCommands();
    const Result<Request> request = parseCommandLine(commands, arguments);
    if (request)
        return handleRequest(*request, console);
    console.printReply(request.error());
    std::ignore = console.flushOutput(); // The message is already on standard error.
    return UsageError;
}
