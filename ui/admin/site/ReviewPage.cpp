#include "ui/admin/site/ReviewPage.h"

#include "ui/admin/common/Session.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

QWidget *createReviewCard(const QString &heading, std::initializer_list<Label *> labels)
{
    auto *card = new Card;
    QVBoxLayout *layout = widgets::createColumnLayout(card);
    layout->addWidget(new Label(heading, Label::Role::Heading));
    for (Label *label : labels)
        layout->addWidget(label);
    return card;
}

} // namespace

ReviewPage::ReviewPage(Session &session, QWidget *parent)
    : Page(tr("Review changes"), parent)
    , m_session(session)
    , m_saveButton(addButton(u"save"_s, tr("Save"), Button::Variant::Primary, u"check"_s))
    , m_error(widgets::createParagraph(u"reviewError"_s, Label::Role::Error))
    , m_changes(widgets::createParagraph(u"changes"_s))
    , m_impact(widgets::createParagraph(u"impact"_s))
    , m_examples(widgets::createParagraph(u"examples"_s, Label::Role::Muted))
{
    showBackButton();
    setFocusPolicy(Qt::TabFocus);
    m_saveButton->setShortcut(QKeySequence::Save);
    setScrollingBody(widgets::createStack(
        {m_error, createReviewCard(tr("What changes"), {m_changes}),
         createReviewCard(tr("What it does to members"), {m_impact, m_examples})}));
    connect(m_saveButton, &Button::clicked, this, &ReviewPage::saveChange);
}

void ReviewPage::openReview(const PreviewJob &previewJob, const UndoableChangeRequest &request)
{
    m_request = request;
    m_saveButton->setEnabled(false);
    setSubtitle({});
    m_changes->setText(tr("Working it out…"));
    m_impact->setText(m_changes->text());
    widgets::setTextOrHide(m_error, {});
    widgets::setTextOrHide(m_examples, {});
    m_session.getBackend().runJob(
        Backend::WorkQueue::Background, this, m_requests.renewToken(), previewJob,
        [this](const Result<ChangeSummary> &summary) { showSummary(summary); });
}

void ReviewPage::showSummary(const Result<ChangeSummary> &summary)
{
    if (!summary) {
        m_changes->clear();
        m_impact->clear();
        return widgets::setTextOrHide(m_error, summary.error().message);
    }
    setSubtitle(summary->effectivePeriod);
    m_saveButton->setEnabled(!summary->changes.isEmpty());
    m_changes->setText(summary->changes.isEmpty() ? tr("Nothing: this is in force already.")
                                                  : summary->changes.join(u'\n'));
    m_impact->setText(summary->impact.formatSentences().join(u'\n'));
    if (const QStringList &examples = summary->impact.examples; !examples.isEmpty())
        widgets::setTextOrHide(m_examples, tr("For example") + u'\n' + examples.join(u'\n'));
}

void ReviewPage::saveChange()
{
    m_saveButton->setEnabled(false);
    requestUndoableChange(m_session, this, m_request, [this](const Result<UndoableChange> &result) {
        m_saveButton->setEnabled(true);
        if (result)
            emit changeSaved();
        else
            widgets::setTextOrHide(m_error, result.error().message);
    });
}

} // namespace daymark
