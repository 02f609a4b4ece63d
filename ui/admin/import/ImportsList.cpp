#include "ui/admin/import/ImportsList.h"

#include "models/backend/Backend.h"
#include "models/import/UndoImport.h"
#include "models/members/Identity.h"
#include "models/site/Sites.h"
#include "ui/admin/common/Confirmation.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

struct PastImportList
{
    QList<PastImport> imports;
    Site site;
    int removedCount = 0;
};

Result<PastImportList> loadPastImportList(const Context &context)
{
    const Result<QList<PastImport>> imports = listImports(context);
    DAYMARK_CHECK(imports);
    const Result<int> removedCount = countRemovedMembers(context);
    DAYMARK_CHECK(removedCount);
    return loadSite(context).map(
        [&](const Site &site) { return PastImportList{*imports, site, *removedCount}; });
}

} // namespace

ImportsList::ImportsList(Backend &backend)
    : RowList(u"pastImports"_s, tr("Recent imports"))
    , m_backend(backend)
{}

void ImportsList::setActive(bool isActive)
{
    m_requests.invalidateTokens();
    if (!isActive) {
        setRows({});
        return;
    }
    m_backend.runJob(
        Backend::WorkQueue::Staff, this, m_requests.getToken(), loadPastImportList,
        [this](const Result<PastImportList> &importList) {
            if (!importList)
                return;
            QList<Row> rows;
            for (const PastImport &import : importList->imports) {
                const QString timestampText =
                    formatLocalDateTime(importList->site.toLocalTime(import.timestamp));
                rows.append({formatId(import.id), import.event.toString(),
                             import.actor.isEmpty()
                                 ? timestampText
                                 : tr("%1 · %2").arg(timestampText, import.actor)});
            }
            if (!rows.isEmpty()) {
                rows.first().key += "/latest"_L1;
                rows.first().actions = {
                    {u"undoImport"_s, tr("Undo"), [this, latest = importList->imports.first()] {
                         confirmUndo(latest.id, latest.event.toString());
                     }}};
            }
            if (importList->removedCount > 0) {
                rows.append(
                    {u"removedMembers"_s,
                     tr("%Ln member(s) removed by an undo", nullptr, importList->removedCount),
                     tr("Their details stay stored, so that a check-in can bring them back."),
                     {{u"eraseRemoved"_s, tr("Erase for good…"), [this] { confirmErasure(); }}}});
            }
            setRows(rows);
        });
}

void ImportsList::confirmUndo(EntryId import, const QString &description)
{
    Confirmation{tr("Undo “%1”?").arg(description),
                 tr("The members, details and visits that it brought are taken back. Check-ins and "
                    "edits stay, and so does a new member who has had any."),
                 tr("Undo the import")}
        .openDialog(this, [this, import] { emit undoRequested(import); });
}

void ImportsList::confirmErasure()
{
    const auto showResult = [this](const Result<int> &result) {
        if (result)
            setActive(true);
        else
            setRows(
                {{u"erasureError"_s, tr("Nothing was erased"), result.error().message, {}, true}});
    };
    Confirmation{tr("Erase the removed members for good?"),
                 tr("Their details are erased from every kiosk and automatic backup, together with "
                    "any member whom an offline kiosk has merged with one of them. This cannot be "
                    "undone."),
                 tr("Erase")}
        .openDialog(this, [this, showResult] {
            m_backend.runJob(Backend::WorkQueue::Background, this, eraseRemovedMembers, showResult);
        });
}

} // namespace daymark
