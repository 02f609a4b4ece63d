#pragma once

#include "models/core/Result.h"

#include <QComboBox>
#include <QTimeZone>

namespace daymark {

/// Selects a time zone by any substring of its name. The initial value is the system time zone.
class TimeZoneComboBox : public QComboBox
{
    Q_OBJECT

public:
    explicit TimeZoneComboBox(QWidget *parent = nullptr);

    /// Returns the zone with the entered name, or else the only zone whose name contains the
    /// entered text.
    Result<QTimeZone> getTimeZone() const;
};

} // namespace daymark
