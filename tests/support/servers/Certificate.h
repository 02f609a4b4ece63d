#pragma once

#include <QTemporaryDir>

namespace daymark::test {

/// Writes NAME.key and NAME.crt, a self-signed certificate for the host @p name, into @p directory.
/// Returns the certificate's path.
QString makeCertificate(const QTemporaryDir &directory, const QString &name);

} // namespace daymark::test
