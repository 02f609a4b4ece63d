#pragma once

#include "ui/widgets/Card.h"

#include <functional>

class QBoxLayout;

namespace daymark {

class Label;

/// A card with a short list of rows, each with its action buttons. It is hidden while empty.
class RowList : public Card
{
    Q_OBJECT

public:
    struct Action
    {
        QString name; ///< The button's object name.
        QString text;
        std::function<void()> handler;
    };

    struct Row
    {
        /// A row keeps its widgets, and therefore the focus, while its key is unchanged.
        QString key;
        QString title;
        QString detail;
        QList<Action> actions;
        bool isError = false;
    };

    RowList(const QString &name, const QString &heading);

    void setRows(const QList<Row> &rows);

private:
    class Item;

    QBoxLayout *m_layout;
    QList<Item *> m_items;
};

/// Formats @p dateTime as "9 Mar 2026, 08:00".
[[nodiscard]] QString formatLocalDateTime(const QDateTime &dateTime);

} // namespace daymark
