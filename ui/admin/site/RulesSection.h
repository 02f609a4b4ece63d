#pragma once

#include "models/core/Day.h"
#include "ui/admin/common/PageStack.h"

namespace daymark {

class ClosuresPage;
class ReviewPage;
class RulesPage;
class Session;
struct RulesDraft;

/// Contains the rules page, the closures page, and the review page for changes to either.
class RulesSection : public PageStack
{
    Q_OBJECT

public:
    explicit RulesSection(Session &session, QWidget *parent = nullptr);

private:
    void openRulesReview(const RulesDraft &draft);
    void openClosureReview(DayRange days, bool isAddition, const QString &rangeText);

    RulesPage *m_rules;
    ClosuresPage *m_closures;
    ReviewPage *m_review;
    QWidget *m_returnPage = nullptr;
};

} // namespace daymark
