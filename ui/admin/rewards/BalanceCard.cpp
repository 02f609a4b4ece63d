#include "ui/admin/rewards/BalanceCard.h"

#include "models/core/DateFormatting.h"
#include "models/rules/RulesText.h"
#include "ui/admin/common/Session.h"
#include "ui/admin/rewards/SpendBar.h"
#include "ui/widgets/Form.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

QString formatRewardState(const RewardBalance &balance, bool isOffered)
{
    const int count = balance.getAvailableCount();
    const QString availabilityText = count < 0 ? BalanceCard::tr("%1 short").arg(-count)
                                               : BalanceCard::tr("%1 available").arg(count);
    return availabilityText + u" · "_s
           + (isOffered ? describeRewardCondition(balance.reward)
                        : BalanceCard::tr("no longer offered"));
}

} // namespace

BalanceCard::BalanceCard(Session &session, QWidget *parent)
    : Card(parent)
    , m_session(session)
    , m_points(widgets::createParagraph(u"balance"_s, Label::Role::Heading))
    , m_adjustButton(widgets::createButton(u"adjust"_s, tr("Adjust…")))
    , m_form(new Form)
    , m_spendBar(new SpendBar(session))
    , m_list(new QVBoxLayout)
{
    QVBoxLayout *layout = widgets::createColumnLayout(this);
    layout->addWidget(widgets::createRow({m_points, m_adjustButton}));
    layout->addWidget(m_form);
    layout->addWidget(m_spendBar);
    layout->addLayout(m_list);
    layout->addStretch();
    buildAdjustmentForm();
    clear();
}

void BalanceCard::buildAdjustmentForm()
{
    m_form->layout()->setContentsMargins(0, 0, 0, 12);
    m_amount = m_form->addLineEdit(u"points"_s, tr("Points to add"), tr("Such as 10, or -10."));
    m_reason = m_form->addLineEdit(u"reason"_s, tr("Reason"));
    Button *saveButton =
        widgets::createButton(u"saveAdjustment"_s, tr("Adjust points"), Button::Variant::Primary);
    Button *cancelButton = widgets::createButton(u"cancelAdjustment"_s, tr("Cancel"));
    m_form->layout()->addWidget(widgets::createRow({saveButton, cancelButton, nullptr}));
    connect(m_adjustButton, &Button::clicked, this, [this] {
        m_amount->clear();
        m_reason->setText({});
        m_form->clearError();
        m_form->show();
        m_form->focusField(u"points"_s);
    });
    connect(cancelButton, &Button::clicked, m_form, &QWidget::hide);
    connect(saveButton, &Button::clicked, this, &BalanceCard::submitAdjustment);
    connect(m_form, &Form::formSubmitted, this, &BalanceCard::submitAdjustment);
}

void BalanceCard::clear()
{
    m_member = {};
    m_memberName.clear();
    m_points->clear();
    m_adjustButton->setEnabled(false);
    m_form->hide();
    m_amount->clear();
    m_reason->setText({});
    m_spendBar->dismissMessage();
    for (const QList rows = std::exchange(m_rows, {}); const Row &row : rows)
        delete row.widget;
}

void BalanceCard::setView(const MemberView &view)
{
    const MemberStats &stats = view.stats;
    // Reuse the rows across refreshes, so that no widget is deleted while it is hovered or focused.
    if (view.member.id != m_member
        || !std::ranges::equal(m_rows, stats.rewards, {}, &Row::reward, &RewardBalance::reward)) {
        clear();
        for (const RewardBalance &balance : stats.rewards)
            m_rows.append(addRow(balance.reward));
    }
    m_member = view.member.id;
    m_memberName = tr("%1 (number %2)").arg(view.member.profile.name, view.member.profile.number);
    m_adjustButton->setEnabled(true);
    const auto pluralCount = static_cast<int>(std::min<qint64>(std::abs(stats.points), 2));
    m_points->setText((stats.points < 0 ? tr("%1 point(s) short", nullptr, pluralCount)
                                        : tr("%1 point(s)", nullptr, pluralCount))
                          .arg(locale().toString(std::abs(stats.points))));

    const Rules &rules = view.site.rules.getRulesOn(stats.attendance.today);
    for (qsizetype index = 0; index < m_rows.size(); ++index) {
        const Row &row = m_rows.at(index);
        const RewardBalance &balance = stats.rewards.at(index);
        const bool isOffered = rules.findReward(row.reward.id).has_value();
        row.state->setText(formatRewardState(balance, isOffered));
        row.state->setRole(balance.getAvailableCount() < 0 ? Label::Role::Error
                                                           : Label::Role::Muted);
        // A make-up card is used on the calendar.
        row.handOverButton->setVisible(row.reward.id != makeUpRewardId);
        row.handOverButton->setEnabled(balance.getAvailableCount() > 0);
        row.buyButton->setVisible(isOffered && row.reward.trigger == Reward::Trigger::Price);
        row.buyButton->setEnabled(stats.points >= row.reward.amount);
    }
}

BalanceCard::Row BalanceCard::addRow(const Reward &reward)
{
    using UseCase = Result<MemberView> (*)(const Context &, const MemberRef &, const QString &,
                                           SpendValidationScope);
    const auto createActionButton = [&](const QString &name, const QString &label,
                                        Button::Variant variant, const QString &undoText,
                                        const QString &successMessage, UseCase useCase) {
        Button *button = widgets::createButton(name + u':' + reward.id, label, variant);
        button->setAccessibleDescription(reward.name);
        connect(button, &Button::clicked, this, [=, this] {
            m_spendBar->submitRequest(
                {undoText, successMessage.arg(reward.name, m_memberName),
                 [useCase, memberRef = m_member,
                  id = reward.id](const Context &context, SpendValidationScope validationScope) {
                     return useCase(context, memberRef, id, validationScope);
                 }});
        });
        return button;
    };
    Row row{.reward = reward,
            .name = widgets::createParagraph(u"name:"_s + reward.id, Label::Role::Strong),
            .state = widgets::createParagraph(u"state:"_s + reward.id, Label::Role::Muted),
            .handOverButton =
                createActionButton(u"handOver"_s, tr("Hand over"), Button::Variant::Primary,
                                   tr("hand-over"), tr("Handed “%1” to %2."), handOverReward),
            .buyButton = createActionButton(u"buy"_s, tr("Buy"), Button::Variant::Plain,
                                            tr("purchase"), tr("%2 bought “%1”."), buyReward)};
    Button *grantButton = createActionButton(
        u"grant"_s, tr("Grant"), Button::Variant::Plain, tr("grant"), tr("Granted “%1” to %2."),
        [](const Context &context, const MemberRef &memberRef, const QString &id,
           SpendValidationScope) { return grantReward(context, memberRef, id); });
    row.name->setText(reward.name);
    QWidget *labels = widgets::createStack({row.name, row.state});
    labels->layout()->setSpacing(0);
    row.widget = widgets::createRow({labels, row.handOverButton, row.buyButton, grantButton});
    row.widget->layout()->setContentsMargins(0, 6, 0, 0);
    m_list->addWidget(row.widget);
    QWidget *previous = m_rows.isEmpty() ? m_form->findChild<QWidget *>(u"cancelAdjustment"_s)
                                         : m_rows.last().buyButton->nextInFocusChain();
    for (QWidget *next : {row.handOverButton, row.buyButton, grantButton})
        setTabOrder(std::exchange(previous, next), next);
    return row;
}

void BalanceCard::submitAdjustment()
{
    const Result<int> points = parsePoints(m_amount->text());
    if (!points)
        return m_form->showError(points.error());
    const SpendBar::Request request{
        tr("adjustment"),
        tr("Adjusted the points of %1 by %2.").arg(m_memberName, formatSignedNumber(*points)),
        [memberRef = m_member, pointsDelta = *points,
         reason = m_reason->text()](const Context &context, SpendValidationScope) {
            return adjustPoints(context, memberRef, pointsDelta, reason);
        }};
    m_form->setEnabled(false);
    m_session.getBackend().runJob(
        Backend::WorkQueue::Staff, this,
        [job = request.job](const Context &context) {
            return job(context, SpendValidationScope::Site);
        },
        [this, request](const Result<MemberView> &view) {
            m_form->setEnabled(true);
            if (!view)
                return m_form->showError(view.error());
            m_form->hide();
            m_adjustButton->setFocus();
            pushLedgerUndoStep(m_session, request, *view);
        });
}

} // namespace daymark
