#pragma once

#include "ui/widgets/Page.h"

namespace daymark {

class Backend;
class Placeholder;

/// Prompts for a new site's mirror directory, which holds backup copies outside this machine's
/// disk.
class MirrorDirectoryPage : public Page
{
    Q_OBJECT

public:
    explicit MirrorDirectoryPage(Backend &backend, QWidget *parent = nullptr);

signals:
    void stepFinished();

private:
    void applyMirrorDirectory(const QString &path);

    Backend &m_backend;
    Placeholder *m_card;
    Button *m_skipButton;
};

} // namespace daymark
