#pragma once

#include "models/import/ImportVisits.h"

/// Import and export of check-ins in other programs' Redis layouts: one bitmap per member and
/// month, per member and year, or per day.
namespace daymark {

enum class BitmapLayout { Month, Year, Day };

struct BitmapServerConfig
{
    static constexpr QLatin1StringView defaultPrefix{"sign:"};

    QString url;
    BitmapLayout layout = BitmapLayout::Month;
    QString prefix = defaultPrefix;
    bool isOneBased = false; ///< The first day is bit 1, not bit 0.
    QString password;        ///< Used only if `url` contains no password.
};

struct NumberedDays
{
    QString number;
    DaySet days;
};

struct BitmapExportResult
{
    qint64 addedCount = 0; ///< Bits that were not set before.
    qint64 unchangedCount = 0;
    QStringList skippedNumbers; ///< Member numbers that cannot be a bit's offset.
};

/// Thread-safe. An error's field is "daysFromOne" if the data contradicts `isOneBased`.
class BitmapServer
{
public:
    virtual ~BitmapServer() = default;

    /// Reads the bitmaps into @p log without modifying the server. A skipped row's line is the
    /// key's ordinal in scan order.
    virtual Result<> readVisits(const BitmapServerConfig &config, VisitSink &log,
                                const Progress &progress) const = 0;
    /// Only sets bits, so existing data is preserved and an interrupted export can be repeated.
    virtual Result<BitmapExportResult> writeVisits(const BitmapServerConfig &config,
                                                   const QList<NumberedDays> &visits,
                                                   const Progress &progress) const = 0;
};

Result<ImportReport> importBitmaps(const Context &context, const BitmapServer &server,
                                   const BitmapServerConfig &config,
                                   const VisitImportOptions &options);
Result<BitmapExportResult> exportBitmaps(const Context &context, const BitmapServer &server,
                                         const BitmapServerConfig &config,
                                         const Progress &progress = {});

/// Returns sentences that summarize the written visits and the skipped members.
[[nodiscard]] QStringList describeBitmapExport(const BitmapExportResult &exportResult);

} // namespace daymark
