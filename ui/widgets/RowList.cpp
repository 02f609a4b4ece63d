#include "ui/widgets/RowList.h"

#include "models/core/DateFormatting.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QDateTime>

using namespace Qt::StringLiterals;

namespace daymark {

class RowList::Item final : public QWidget
{
public:
    explicit Item(const Row &row)
        : m_title(new Label({}, Label::Role::Strong))
        , m_detail(new Label)
    {
        m_title->setObjectName(u"rowTitle"_s);
        m_detail->setObjectName(u"rowDetail"_s);
        auto *texts = new QVBoxLayout;
        texts->setSpacing(2);
        for (Label *label : {m_title, m_detail}) {
            label->setWordWrap(true);
            // Prevents a long word from pushing the buttons out of view.
            label->setMinimumWidth(1);
            texts->addWidget(label);
        }
        auto *layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(8);
        layout->addLayout(texts, 1);
        for (qsizetype index = 0; index < row.actions.size(); ++index) {
            auto *button = new Button;
            button->setObjectName(row.actions.at(index).name);
            button->setMinimumHeight(48);
            // Calls a copy, since the handler may replace this row's actions.
            connect(button, &Button::clicked, this,
                    [this, index] { Action(m_row.actions.at(index)).handler(); });
            layout->addWidget(button);
            m_buttons.append(button);
        }
        setRow(row);
    }

    [[nodiscard]] bool canShowRow(const Row &row) const
    {
        return row.key == m_row.key
               && std::ranges::equal(row.actions, m_row.actions, {}, &Action::name, &Action::name);
    }

    void setRow(const Row &row)
    {
        m_row = row;
        m_title->setText(row.title);
        m_title->setHidden(row.title.isEmpty());
        m_detail->setText(row.detail);
        m_detail->setRole(row.isError ? Label::Role::Error : Label::Role::Muted);
        m_detail->setHidden(row.detail.isEmpty());
        for (qsizetype index = 0; index < m_buttons.size(); ++index) {
            m_buttons.at(index)->setPlainText(row.actions.at(index).text);
            m_buttons.at(index)->setAccessibleDescription(row.title);
        }
    }

    [[nodiscard]] const QList<Button *> &getButtons() const { return m_buttons; }

private:
    Row m_row;
    Label *m_title;
    Label *m_detail;
    QList<Button *> m_buttons;
};

RowList::RowList(const QString &name, const QString &heading)
    : m_layout(new QVBoxLayout(this))
{
    setObjectName(name);
    m_layout->setContentsMargins(24, 20, 24, 20);
    m_layout->setSpacing(14);
    if (!heading.isEmpty())
        m_layout->addWidget(new Label(heading, Label::Role::Heading));
    hide();
}

void RowList::setRows(const QList<Row> &rows)
{
    QList<Item *> oldItems = std::exchange(m_items, {});
    for (Item *item : std::as_const(oldItems))
        m_layout->removeWidget(item);
    for (const Row &row : rows) {
        const auto reusable =
            std::ranges::find_if(oldItems, [&](const Item *item) { return item->canShowRow(row); });
        Item *item = reusable == oldItems.end() ? new Item(row)
                                                : oldItems.takeAt(reusable - oldItems.begin());
        m_layout->addWidget(item);
        item->setRow(row);
        item->show();
        m_items.append(item);
    }
    for (Item *item : std::as_const(oldItems)) {
        item->hide();
        item->deleteLater();
    }
    setHidden(rows.isEmpty());

    // New widgets are appended to the window's tab order. This card is the anchor for their
    // position in it.
    setFocusPolicy(Qt::TabFocus);
    QWidget *last = this;
    for (const Item *item : std::as_const(m_items)) {
        for (Button *button : item->getButtons())
            setTabOrder(std::exchange(last, button), button);
    }
    setFocusPolicy(Qt::NoFocus);
}

QString formatLocalDateTime(const QDateTime &dateTime)
{
    const QLocale locale;
    return RowList::tr("%1, %2").arg(formatDate(dateTime.date(), DateFormat::DayMonthYear),
                                     locale.toString(dateTime.time(), QLocale::ShortFormat));
}

} // namespace daymark
