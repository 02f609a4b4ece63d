#pragma once

#include "models/members/Identity.h"
#include "ui/admin/common/Session.h"

#include <QDialog>

class QLineEdit;
class QStackedWidget;
class QStandardItemModel;

namespace daymark {

class Button;
class Label;
class MemberListModel;

/// Searches for a member's duplicate, previews the merged result, and merges the two. The dialog
/// deletes itself when closed.
class MergeDialog : public QDialog
{
    Q_OBJECT

public:
    MergeDialog(Session &session, const Member &member, QWidget *parent);

    /// Returns the undo step for merging @p duplicateId into @p primaryId.
    [[nodiscard]] static Session::UndoStep makeUndoStep(MemberId primaryId, MemberId duplicateId);

protected:
    bool event(QEvent *event) override;

private:
    [[nodiscard]] QWidget *createSearchPage();
    [[nodiscard]] QWidget *createButtonRow();
    void showSearch();
    void loadPreview(MemberId primaryId, MemberId duplicateId);
    void showPreview(const MergePreview &preview);
    void submitMerge();
    void showMessage(const QString &text, bool isError = false);

    Session &m_session;
    MemberId m_member;
    MemberId m_primaryId{};
    MemberId m_duplicateId{};
    MemberListModel *m_matches;
    QStandardItemModel *m_comparison;
    Label *m_messageLabel;
    QLineEdit *m_search;
    QStackedWidget *m_steps;
    Button *m_backButton;
    Button *m_swapButton;
    Button *m_mergeButton;
    QWidget *m_buttons;
};

} // namespace daymark
