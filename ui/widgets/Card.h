#pragma once

#include <QFrame>

namespace daymark {

/// A rounded frame on the window background. The caller sets its layout.
class Card : public QFrame
{
    Q_OBJECT

public:
    using QFrame::QFrame;
};

} // namespace daymark
