#pragma once

#include "models/backend/RequestToken.h"
#include "models/core/Ids.h"
#include "ui/widgets/RowList.h"

namespace daymark {

class Backend;

/// Lists the imports that can be undone, with an Undo button on the latest.
class ImportsList : public RowList
{
    Q_OBJECT

public:
    /// @p backend must outlive this.
    explicit ImportsList(Backend &backend);

    /// Reloads and shows the list if @p isActive is true, and otherwise hides it.
    void setActive(bool isActive);

signals:
    /// Emitted after the user confirms the undo.
    void undoRequested(daymark::EntryId import);

private:
    void confirmUndo(EntryId import, const QString &description);
    void confirmErasure();

    Backend &m_backend;
    RequestTokenSource m_requests;
};

} // namespace daymark
