#include "app/cli/Commands.h"

namespace daymark::cli {

QList<Command> createAllCommands()
{
    QList<Command> commands;
    for (const auto createCommandGroup : {
             createSiteCommands,     createLogoCommands,          createMemberCommands,
             createIdentityCommands, createReaderCommands,        createImportCommands,
             createCheckInCommands,  createMemberStatsCommands,   createExplainCommands,
             createVisitCommands,    createAbsenceCommands,       createRuleCommands,
             createRewardCommands,   createReportCommands,        createLedgerCommands,
             createStaffCommands,    createAuditAndAlertCommands, createClockCommands,
             createSharingCommands,  createStatusCommands,        createExportCommands,
             createBackupCommands,   createBitmapCommands,        createArchiveCommands,
             createYearCommands,
         }) {
        commands += createCommandGroup();
    }
    return commands;
}

} // namespace daymark::cli
