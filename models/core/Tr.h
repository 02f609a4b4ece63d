#pragma once

#include <QCoreApplication>

namespace daymark {

/// The translation context of code that is not a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(daymark::Tr)
};

} // namespace daymark
