#pragma once

#include <QAbstractButton>

namespace daymark {

/// A clickable card that shows one metric and opens the corresponding report.
class Tile : public QAbstractButton
{
    Q_OBJECT

public:
    Tile(const QString &name, const QString &title, QWidget *parent = nullptr);

    /// Sets @p value as the button's text, with @p caption below it.
    void setMetric(qint64 value, const QString &caption);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_title;
    QString m_caption;
};

} // namespace daymark
