#pragma once

#include "ui/input/KeyGrid.h"

namespace daymark {

/// The on-screen keys for a member's number.
class Keypad : public KeyGrid
{
    Q_OBJECT

public:
    explicit Keypad(QWidget *parent);

signals:
    void digitTyped(const QString &digit);
    void erasePressed();
    void enterPressed();
};

} // namespace daymark
