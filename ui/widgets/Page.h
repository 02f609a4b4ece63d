#pragma once

#include "ui/widgets/Button.h"

class QBoxLayout;

namespace daymark {

class Label;

/// A screen of the console or of set-up: a header with a title and buttons, above a body.
class Page : public QWidget
{
    Q_OBJECT

public:
    explicit Page(const QString &title, QWidget *parent = nullptr);

    void setTitle(const QString &title);
    void setSubtitle(const QString &subtitle);
    /// Shows a back button before the title. The button and Escape emit backRequested().
    void showBackButton();
    /// Adds a button after the title, with the object name @p name.
    Button *addButton(const QString &name, const QString &text,
                      Button::Variant variant = Button::Variant::Plain, const QString &icon = {});
    void addToHeader(QWidget *widget);

    /// @p body fills the page.
    void setBody(QWidget *body);
    /// Sets @p body at its own height, with scrolling if the page is shorter. Limits the page width
    /// to `maxReadableWidth`.
    void setScrollingBody(QWidget *body);

signals:
    void backRequested();

protected:
    /// Requires a body set by setScrollingBody().
    void scrollToTop();

    void keyPressEvent(QKeyEvent *event) override;

private:
    QBoxLayout *m_column;
    QBoxLayout *m_header;
    Label *m_title;
    Label *m_subtitle;
    Button *m_backButton;
};

} // namespace daymark
