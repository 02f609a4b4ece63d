#pragma once

#include "models/store/Store.h"

namespace daymark {

/// Returns the host name of @p kiosk, or a short id if no name is stored.
[[nodiscard]] QString getKioskName(Reader &reader, KioskId kiosk);

/// Stores @p name permanently, since log entries remain after a kiosk is retired. @p id starts with
/// the same digits as the result of formatId().
void saveKioskName(Writer &writer, const QString &id, const QString &name);

} // namespace daymark
