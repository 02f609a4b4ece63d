#pragma once

#include "models/export/Documents.h"

/// Daymark's PDF documents. Each function reads the site, writes the file @p path and returns its
/// page count. They need a QGuiApplication but no display, and may run on any thread.
namespace daymark::print {

/// Writes a member's stats, twelve months of their calendar, and their point entries in the last of
/// those months.
Result<int> writeStatement(const Context &context, const QString &path, const MemberRef &memberRef,
                           std::optional<Day> month = {});

Result<int> writeMonthlyReport(const Context &context, const QString &path,
                               std::optional<Day> month = {}, const QString &group = {});

/// Cards of bank-card size, each with the member's card code as a QR code and as Code 128. New
/// codes and revocations are saved only after the file is written; on failure there is neither.
Result<int> writeMemberCards(const Context &context, const QString &path,
                             const QList<MemberRef> &memberRefs, const QString &group = {},
                             OldCardPolicy policy = OldCardPolicy::Keep);

} // namespace daymark::print
