#pragma once

#include "app/cli/parser/Command.h"

namespace daymark::cli {

/// Returns all commands, in the order that --help lists them.
[[nodiscard]] QList<Command> createAllCommands();

// One factory function for each *Commands.cpp file.
[[nodiscard]] QList<Command> createAbsenceCommands();
[[nodiscard]] QList<Command> createArchiveCommands();
[[nodiscard]] QList<Command> createBackupCommands();
[[nodiscard]] QList<Command> createBitmapCommands();
[[nodiscard]] QList<Command> createCheckInCommands();
[[nodiscard]] QList<Command> createClockCommands();
[[nodiscard]] QList<Command> createExplainCommands();
[[nodiscard]] QList<Command> createExportCommands();
[[nodiscard]] QList<Command> createIdentityCommands();
[[nodiscard]] QList<Command> createImportCommands();
[[nodiscard]] QList<Command> createLedgerCommands();
[[nodiscard]] QList<Command> createLogoCommands();
[[nodiscard]] QList<Command> createMemberCommands();
[[nodiscard]] QList<Command> createAuditAndAlertCommands();
[[nodiscard]] QList<Command> createReaderCommands();
[[nodiscard]] QList<Command> createReportCommands();
[[nodiscard]] QList<Command> createRewardCommands();
[[nodiscard]] QList<Command> createRuleCommands();
[[nodiscard]] QList<Command> createSharingCommands();
[[nodiscard]] QList<Command> createSiteCommands();
[[nodiscard]] QList<Command> createStaffCommands();
[[nodiscard]] QList<Command> createMemberStatsCommands();
[[nodiscard]] QList<Command> createStatusCommands();
[[nodiscard]] QList<Command> createVisitCommands();
[[nodiscard]] QList<Command> createYearCommands();

} // namespace daymark::cli
