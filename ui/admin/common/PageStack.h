#pragma once

#include <QStackedWidget>

namespace daymark {

/// A section of several pages, in which the current page has the focus.
class PageStack : public QStackedWidget
{
public:
    using QStackedWidget::QStackedWidget;

    void addPages(std::initializer_list<QWidget *> pages)
    {
        for (QWidget *page : pages)
            addWidget(page);
        switchToPage(currentWidget());
    }

    void switchToPage(QWidget *page)
    {
        setCurrentWidget(page);
        setFocusProxy(page);
        if (isVisible())
            page->setFocus();
    }
};

} // namespace daymark
