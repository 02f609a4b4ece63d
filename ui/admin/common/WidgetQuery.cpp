#include "ui/admin/common/WidgetQuery.h"

#include <QEvent>
#include <QWidget>

using namespace std::chrono_literals;

namespace daymark {

namespace {

AsyncQuery::Options requireVisibility(AsyncQuery::Options options, const QWidget *widget)
{
    options.isEnabled = [widget] { return widget->isVisible(); };
    return options;
}

} // namespace

WidgetQuery::WidgetQuery(Backend &backend, QWidget *widget, Options options)
    : AsyncQuery(backend, requireVisibility(std::move(options), widget), widget)
{
    widget->installEventFilter(this);
}

AsyncQuery::Options WidgetQuery::getReportOptions()
{
    return {.workQueue = Backend::WorkQueue::Background,
            .refreshDelayFactor = 4,
            .minRefreshDelay = 250ms,
            .maxRefreshDelay = 30s,
            .pollInterval = 1min}; // A new day changes the result without any commit.
}

bool WidgetQuery::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Show)
        refreshResult();
    return false;
}

} // namespace daymark
