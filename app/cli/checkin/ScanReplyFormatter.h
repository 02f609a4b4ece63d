#pragma once

#include "app/cli/terminal/Console.h"
#include "models/checkin/CheckInBatchProcessor.h"

namespace daymark::cli {

/// Formats the responses to scans.
class ScanReplyFormatter
{
public:
    /// Appends @p response to @p output as one line: JSON if @p isJsonOutput, otherwise text.
    void appendReply(QByteArray &output, bool isJsonOutput, const QString &code,
                     const CheckInBatchProcessor::Response &response);
    [[nodiscard]] static Reply buildReply(const QString &code,
                                          const CheckInBatchProcessor::Response &response);

private:
    Day m_cachedDay = Day::getMinDay() - 1;
    QByteArray m_cachedDayText;
};

} // namespace daymark::cli
