#include "ui/admin/common/ProgressBox.h"

#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>
#include <QProgressBar>

#include <atomic>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark {

namespace {
constexpr int progressStepCount = 1000;
}

struct ProgressBox::JobState
{
    std::atomic<int> step = 0;
    std::atomic<bool> isCancelled = false;
};

ProgressBox::ProgressBox(QWidget *parent)
    : Card(parent)
    , m_text(widgets::createParagraph(u"progressText"_s, Label::Role::Heading))
    , m_bar(new QProgressBar)
    , m_cancelButton(widgets::createButton(u"cancelJob"_s, tr("Cancel")))
    , m_jobState(std::make_shared<JobState>())
{
    m_bar->setRange(0, progressStepCount);
    m_bar->setTextVisible(false);
    auto *note = widgets::createParagraph(u"progressNote"_s, Label::Role::Muted);
    note->setText(tr("Members can check in meanwhile."));
    QVBoxLayout *column = widgets::createColumnLayout(this);
    column->setContentsMargins(24, 20, 24, 20);
    column->setSpacing(12);
    column->addWidget(m_text);
    column->addWidget(note);
    column->addWidget(m_bar);
    column->addWidget(widgets::createRow({nullptr, m_cancelButton}));
    hide();

    m_pollTimer.setInterval(50ms);
    connect(&m_pollTimer, &QTimer::timeout, this,
            [this] { m_bar->setValue(std::max(m_bar->value(), m_jobState->step.load())); });
    connect(m_cancelButton, &Button::clicked, this, [this] {
        m_jobState->isCancelled = true;
        m_cancelButton->setEnabled(false);
    });
}

ProgressBox::~ProgressBox()
{
    m_jobState->isCancelled = true;
}

Progress ProgressBox::startProgress(const QString &text)
{
    stopProgress();
    m_jobState = std::make_shared<JobState>();
    m_text->setText(text);
    m_bar->setAccessibleName(text);
    m_bar->setValue(0);
    m_cancelButton->setEnabled(true);
    m_pollTimer.start();
    show();
    return Progress([jobState = m_jobState](double fraction) {
        jobState->step.store(static_cast<int>(fraction * progressStepCount),
                             std::memory_order_relaxed);
        return !jobState->isCancelled;
    });
}

void ProgressBox::stopProgress()
{
    m_jobState->isCancelled = true;
    m_pollTimer.stop();
    hide();
}

} // namespace daymark
