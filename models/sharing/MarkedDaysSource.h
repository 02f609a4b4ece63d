#pragma once

#include "models/store/Store.h"

namespace daymark {

using MarkedDaysVisitor = std::function<void(MemberId, const DaySet &)>;
/// An archive or a backup. Calls the visitor once for each member, or fails if it belongs to
/// another site than `siteId`.
using MarkedDaysSource = std::function<Result<>(const QString &siteId, const MarkedDaysVisitor &)>;
/// A MarkedDaysSource for the backup file at `path`.
using BackupHistoryReader =
    std::function<Result<>(const QString &path, const QString &siteId, const MarkedDaysVisitor &)>;

} // namespace daymark
