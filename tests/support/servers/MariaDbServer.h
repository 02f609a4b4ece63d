#pragma once

#include <QProcess>
#include <QSqlDatabase>
#include <QTemporaryDir>

namespace daymark::test {

/// A real mariadbd on loopback, with its files in a temporary directory. The test fails if it
/// cannot start. Tests query it through QMYSQL, a client that the product does not use.
class MariaDbServer
{
public:
    static constexpr auto password = "s3cret-of-the-archive";
    /// The privileges that docs/manual/archive.md requires.
    static constexpr auto archiverPrivileges = "SELECT, INSERT, UPDATE, DELETE, CREATE";

    explicit MariaDbServer(QStringList options = {});
    ~MariaDbServer();
    Q_DISABLE_COPY_MOVE(MariaDbServer)

    [[nodiscard]] quint16 getPort() const { return m_port; }

    /// Creates an empty database and a user of the same name with @p privileges, and selects it for
    /// later statements. Returns its URL.
    QString createDatabase(const char *privileges = archiverPrivileges);
    [[nodiscard]] const QString &getDatabaseName() const { return m_database; }

    /// Runs @p statement as root. Returns one string for each row, with cells separated by spaces.
    QStringList runStatement(const QString &statement) const;
    /// Opens another root connection called @p name, for the calling thread.
    [[nodiscard]] QSqlDatabase openConnection(const QString &name) const;
    /// Returns every row of every table except the archive's own metadata tables.
    [[nodiscard]] QStringList dumpRows() const;

    /// Sends SIGKILL to the server.
    void killProcess();
    /// Starts the server again with the same port and files.
    void restartProcess();

private:
    [[nodiscard]] QStringList getCommonOptions() const;
    [[nodiscard]] bool tryStart();

    QTemporaryDir m_directory;
    QStringList m_options;
    quint16 m_port = 0;
    QProcess m_process;
    QString m_database;
    int m_databaseCount = 0;
};

} // namespace daymark::test
