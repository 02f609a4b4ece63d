#pragma once

#include "ui/widgets/Page.h"

namespace daymark {

class Backend;
class Placeholder;
struct RestoreResult;

/// Populates the empty data directory from a backup.
class RestorePage : public Page
{
    Q_OBJECT

public:
    explicit RestorePage(Backend &backend, QWidget *parent = nullptr);

signals:
    /// The site was restored, and the user has dismissed the summary.
    void stepFinished();
    /// The site was restored as a detached copy, which needs no mirror directory.
    void finishedDetached();

private:
    void restoreBackup(const QString &path);
    void showRestored(const RestoreResult &restored);
    void replaceOriginal();

    Backend &m_backend;
    Placeholder *m_card;
    bool m_isRestored = false;
};

} // namespace daymark
