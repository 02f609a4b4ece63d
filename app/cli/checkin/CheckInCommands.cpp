#include "app/cli/Commands.h"
#include "app/cli/checkin/ScanReplyFormatter.h"
#include "app/cli/terminal/Input.h"
#include "models/backup/BackupService.h"
#include "models/site/Sites.h"
#include "storage/sharing/SyncService.h"
#include "storage/site/ErasurePurgeService.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

constexpr qsizetype minLinesForCompaction = 1000;
constexpr qsizetype readAheadLineCount = 32'000;

Result<ScanRequest> buildScanRequest(const Site &site, const QString &code,
                                     const std::optional<QString> &timeText)
{
    ScanRequest request{code.trimmed(), ScanMethod::CommandLine};
    if (code.trimmed().isEmpty())
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("The code is empty. Give a number or a badge."));
    if (timeText) {
        const Result<Instant> instant = site.parseInstant(*timeText);
        DAYMARK_CHECK(instant);
        request.timestamp = *instant;
    }
    return request;
}

Result<ScanRequest> parseScanLine(const Site &site, const QByteArray &line)
{
    if (line.size() > LineReader::maxLineBytes)
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("The line is longer than %1 bytes.").arg(LineReader::maxLineBytes));
    if (!line.isValidUtf8() || line.contains('\0'))
        return makeFailure(Error::Kind::Invalid, Tr::tr("The line is not UTF-8 text."));
    const QString text = QString::fromUtf8(line);
    const qsizetype tabIndex = text.indexOf(u'\t');
    // Some badge readers terminate a code with a tab.
    const QString timeText = tabIndex < 0 ? QString() : text.sliced(tabIndex).trimmed();
    Result<ScanRequest> request = buildScanRequest(
        site, text.left(tabIndex), timeText.isEmpty() ? std::nullopt : std::optional(timeText));
    if (request)
        request->isStreamed = true;
    return request;
}

/// Processes @p lines in one commit. Returns one response for each non-blank line.
Result<QByteArray> commitLines(const SiteCall &call, CheckInBatchProcessor &batchProcessor,
                               const QByteArrayList &lines)
{
    const Result<Site> site = loadSite(call);
    DAYMARK_CHECK(site);
    QList<ScanRequest> requests;
    requests.reserve(lines.size());
    // Keyed by the index of the request that follows them.
    std::map<qsizetype, QByteArray> parseErrors;
    ScanReplyFormatter formatter;
    const bool isJsonOutput = call.console.isJsonOutput();
    for (const QByteArray &line : lines) {
        if (QByteArrayView(line).trimmed().isEmpty())
            continue;
        if (Result<ScanRequest> request = parseScanLine(*site, line))
            requests.append(std::move(*request));
        else
            formatter.appendReply(parseErrors[requests.size()], isJsonOutput,
                                  QString::fromUtf8(line).section(u'\t', 0, 0), request.error());
    }

    QByteArray output = parseErrors[0];
    if (requests.isEmpty())
        return output;
    qsizetype requestIndex = 0;
    DAYMARK_CHECK(
        batchProcessor.processBatch(requests, [&](const CheckInBatchProcessor::Response &response) {
            formatter.appendReply(output, isJsonOutput,
                                  std::get<QString>(requests.at(requestIndex).memberRef), response);
            if (const auto parseError = parseErrors.find(++requestIndex);
                parseError != parseErrors.end())
                output += parseError->second;
        }));
    return output;
}

Result<Reply> runCheckInStream(const SiteCall &call)
{
    sync::SyncService syncService(call.dataDirectory);
    syncService.requestSync();
    const BackupService backups(call.services.backups);
    const ErasurePurgeService erasurePurge(call.dataDirectory);
    LineReader input(readAheadLineCount);
    CheckInBatchProcessor batchProcessor(call, call.console.isJsonOutput()
                                                   ? CheckInBatchProcessor::DetailLevel::StatsOnly
                                                   : CheckInBatchProcessor::DetailLevel::Greeting);
    qsizetype processedLineCount = 0;
    for (;;) {
        const Result<QByteArrayList> lines = input.takeLines(batchProcessor.getBatchSize());
        DAYMARK_CHECK(lines);
        if (lines->isEmpty())
            break;
        batchProcessor.setPendingCount(input.getBufferedLineCount());
        const Result<QByteArray> responses = commitLines(call, batchProcessor, *lines);
        DAYMARK_CHECK(responses);
        syncService.requestSync();
        call.console.queueOutput(*responses);
        if (!call.console.flushOutput())
            return makeFailure(
                Error::Kind::Io,
                Tr::tr("Standard output could not be written, so no more lines were read."));
        processedLineCount += lines->size();
    }
    // Optional: all check-ins are already committed, and the next process to open the store would
    // compact the journal.
    if (processedLineCount >= minLinesForCompaction)
        std::ignore = call.store.compactJournal();
    return Reply();
}

Result<Reply> runSingleCheckIn(const SiteCall &call)
{
    const Arguments &arguments = call.arguments;
    const Result<Site> site = loadSite(call);
    DAYMARK_CHECK(site);
    Result<ScanRequest> request = buildScanRequest(
        *site, arguments.getText("CODE"),
        arguments.contains("--at") ? std::optional(arguments.getText("--at")) : std::nullopt);
    DAYMARK_CHECK(request);
    request->isStaffOverride = arguments.contains("--let-in");
    return checkInMember(call, *request).map([&](const CheckInResult &scan) {
        return ScanReplyFormatter::buildReply(
            std::get<QString>(request->memberRef),
            scan.isDated() ? CheckInBatchProcessor::Response(CheckInSummary::fromCheckIn(scan))
                           : scan);
    });
}

Result<Reply> runCheckIn(const SiteCall &call)
{
    if (call.arguments.getText("CODE") != u'-')
        return runSingleCheckIn(call);
    if (call.arguments.contains("--at"))
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("--at is for one code. In a stream, put a tab and the time after each code."));
    if (call.arguments.contains("--let-in"))
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("--let-in is for one code, not for a stream."));
    return runCheckInStream(call);
}

} // namespace

QList<Command> createCheckInCommands()
{
    return {
        {.name = "checkin",
         .summary = Tr::tr("Check a member in, or each line of standard input"),
         .parameters =
             {makeRequiredParameter(
                  "CODE", Tr::tr("A number or badge, or - for lines of CODE or CODE<tab>INSTANT")),
              {"--at INSTANT", Tr::tr("When; the site's local time unless it has an offset")},
              {"--let-in", Tr::tr("Even if they are expired, suspended or archived")}},
         .examples = {"1001", "1001 --at 2026-03-09T07:42:00", "- --json < scans.txt"},
         .effect = Command::Effect::Writes,
         .handler = runCheckIn},
    };
}

} // namespace daymark::cli
