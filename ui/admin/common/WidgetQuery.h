#pragma once

#include "models/backend/AsyncQuery.h"

class QWidget;

namespace daymark {

/// An AsyncQuery that runs only while a widget is visible, and refreshes each time it is shown.
class WidgetQuery : public AsyncQuery
{
public:
    /// @p widget owns the query. Its visibility replaces `options.isEnabled`.
    WidgetQuery(Backend &backend, QWidget *widget, Options options = {});

    /// Options for a job that reads the whole site. It runs on the background queue and is
    /// throttled, so that frequent check-ins leave most of a core to the kiosk.
    [[nodiscard]] static Options getReportOptions();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace daymark
