#pragma once

#include <QWidget>

namespace daymark {

class Button;

/// Rows of on-screen keys that fill the widget. They never take the focus.
class KeyGrid : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

protected:
    /// @p relativeWidth is the key's width relative to the other keys in @p row.
    Button *addKey(Button *key, qsizetype row, qreal relativeWidth = 1);
    Button *addTextKey(const QString &text, qsizetype row, qreal relativeWidth = 1);
    Button *addEraseKey(qsizetype row);

    void resizeEvent(QResizeEvent *event) override;

private:
    struct Key
    {
        Button *button = nullptr;
        qreal relativeWidth = 1;
    };

    QList<QList<Key>> m_rows;
};

} // namespace daymark
