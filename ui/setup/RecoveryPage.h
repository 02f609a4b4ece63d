#pragma once

#include "models/backup/Backups.h"

#include <QWidget>

class QLineEdit;

namespace daymark {

class Backend;
class Form;

/// Replaces the kiosk while the database is damaged, and offers to restore the newest valid backup.
class RecoveryPage : public QWidget
{
    Q_OBJECT

public:
    RecoveryPage(Backend &backend, const BackupContents &backup, QWidget *parent = nullptr);

signals:
    void databaseRecovered();

private:
    void restoreBackup();

    Backend &m_backend;
    QString m_path;
    Form *m_form;
    QLineEdit *m_password = nullptr; ///< Null if the backup has no admin account.
};

} // namespace daymark
