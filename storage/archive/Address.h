#pragma once

#include "storage/network/CertificatePin.h"

#include <optional>

namespace daymark::archive {

/// The location and credentials of a MySQL or MariaDB database.
struct Address
{
    QString host;
    quint16 port = 3306;
    QString database;
    QString user;
    QString password;
    bool useTls = false;
    QString caFile; ///< A PEM file to trust instead of the system's CA certificates.
    /// Identifies the server's own certificate. Replaces the checks of the CA and the host name.
    std::optional<network::CertificatePin> pin;

    /// Parses mysql[s]://user[:password]@host[:port]/database[#fingerprint]. The password defaults
    /// to DAYMARK_MYSQL_PASSWORD. An error message never includes @p url.
    static Result<Address> parseUrl(const QString &url, const QString &caFile = {});

    /// Returns "host:port", for messages.
    [[nodiscard]] QString formatHostPort() const;
};

} // namespace daymark::archive
