#pragma once

#include "models/members/Cards.h"
#include "models/members/MemberView.h"
#include "models/reports/ReportTable.h"

/// The content of the PDF documents, which ui/print renders.
namespace daymark {

struct Letterhead
{
    Site site;
    QByteArray logo; ///< PNG data, or empty.
    Day today;
};

struct MemberStatement
{
    Letterhead letterhead;
    MemberView view;
    DayRange days; ///< Twelve months, up to the view's day.
};

/// Loads the statement up to the end of the month of @p month, or up to today if it is empty.
Result<MemberStatement> loadStatement(const Context &context, const MemberRef &memberRef,
                                      std::optional<Day> month);

struct MonthlyReport
{
    Letterhead letterhead;
    QString group;
    DayRange days; ///< The month, up to today.
    ReportTable daily;
    ReportTable monthly; ///< The visitor counts of the previous month and this one.
    qint64 joinedCount = 0;
    ReportTable hours;
    ReportTable mostVisits;
    ReportTable longestStreaks;
};

/// Loads the report for the month of @p month, or for the current month if it is empty.
Result<MonthlyReport> loadMonthlyReport(const Context &context, std::optional<Day> month,
                                        const QString &group);

struct CardSheet
{
    static constexpr qsizetype maxCards = 20'000;

    Letterhead letterhead;
    QList<MemberCard> cards;
};

/// Builds the cards of the members in @p memberRefs or, if that is empty, of all unarchived members
/// of @p group, sorted by name. Writes nothing: pass the cards to saveCards().
/// OldCardPolicy::Revoke with an empty @p memberRefs requires Role::Admin.
Result<CardSheet> loadCards(const Context &context, const QList<MemberRef> &memberRefs,
                            const QString &group, OldCardPolicy policy);

} // namespace daymark
