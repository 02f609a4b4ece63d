#include "models/backup/RestoreSummary.h"

#include "models/core/Tr.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

struct CategoryText
{
    QString key;
    QString label;
};

CategoryText getCategoryText(RestoreCategory category)
{
    switch (category) {
    case RestoreCategory::Unlisted:
        break;
    case RestoreCategory::Scans:
        return {u"scans"_s, Tr::tr("Check-ins")};
    case RestoreCategory::Corrections:
        return {u"corrections"_s, Tr::tr("Corrections of visits")};
    case RestoreCategory::Holds:
        return {u"holds"_s, Tr::tr("Holds")};
    case RestoreCategory::LedgerEntries:
        return {u"ledger-entries"_s, Tr::tr("Hand-overs and other ledger entries")};
    case RestoreCategory::Badges:
        return {u"badges"_s, Tr::tr("Members with new or revoked badges")};
    case RestoreCategory::Statuses:
        return {u"statuses"_s, Tr::tr("Changes of status")};
    case RestoreCategory::Pins:
        return {u"pins"_s, Tr::tr("Changes of PIN")};
    case RestoreCategory::Staff:
        return {u"staff"_s, Tr::tr("Changes to staff and their passwords")};
    case RestoreCategory::Erasures:
        return {u"erasures"_s, Tr::tr("Erasures")};
    case RestoreCategory::FailedScans:
        return {u"failed-scans"_s, Tr::tr("Unknown and refused scans")};
    case RestoreCategory::NewMembers:
        return {u"new-members"_s, Tr::tr("New members")};
    case RestoreCategory::MissingMembers:
        return {u"missing-members"_s, Tr::tr("Removals of members")};
    case RestoreCategory::MemberFields:
        return {u"member-fields"_s, Tr::tr("Changes to members' details")};
    case RestoreCategory::Merges:
        return {u"merges"_s, Tr::tr("Merges")};
    case RestoreCategory::Imports:
        return {u"imports"_s, Tr::tr("Imports")};
    case RestoreCategory::Rules:
        return {u"rules"_s, Tr::tr("Changes to the rules")};
    case RestoreCategory::Closures:
        return {u"closures"_s, Tr::tr("Closures")};
    case RestoreCategory::Settings:
        return {u"settings"_s, Tr::tr("Changes to the settings")};
    }
    return {};
}

} // namespace

void RestoreSummary::Line::addName(const QString &name)
{
    if (name.isEmpty() || names.contains(name))
        return;
    if (names.size() < maxNameCount)
        names.append(name);
    else
        hasMoreNames = true;
}

QString getCategoryKey(RestoreCategory category)
{
    return getCategoryText(category).key;
}

QStringList formatSummaryLines(const QString &heading, const RestoreSummary::Lines &lines)
{
    if (lines.isEmpty())
        return {};
    QStringList texts{heading};
    for (const auto &[category, line] : lines.asKeyValueRange()) {
        const QString label = getCategoryText(category).label;
        const QString count = QLocale().toString(line.count);
        const QStringList names = line.hasMoreNames ? line.names + QStringList{u"…"_s} : line.names;
        texts.append(names.isEmpty()
                         ? Tr::tr("• %1: %2").arg(label, count)
                         : Tr::tr("• %1: %2 (%3)").arg(label, count, names.join(", "_L1)));
    }
    return texts;
}

} // namespace daymark
