#include "ui/kiosk/CandidateList.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Button.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

QString elideCandidate(const Candidate &candidate, const QFont &font, int width)
{
    const QString hint =
        candidate.numberSuffix.isEmpty() ? QString() : u" (%1)"_s.arg(candidate.numberSuffix);
    const QFontMetrics metrics(font);
    return metrics.elidedText(candidate.name, Qt::ElideMiddle,
                              width - metrics.horizontalAdvance(hint))
           + hint;
}

/// The largest font, up to @p pixelSize, at which elision makes no two @p candidates equal.
QFont selectCandidateFont(const QList<Candidate> &candidates, int pixelSize, int width)
{
    constexpr int minPixelSize = 9;
    for (;; --pixelSize) {
        const QFont font = theme::makeFont(pixelSize, QFont::DemiBold);
        QStringList labels;
        for (const Candidate &candidate : candidates)
            labels.append(elideCandidate(candidate, font, width));
        if (labels.removeDuplicates() == 0 || pixelSize <= minPixelSize)
            return font;
    }
}

} // namespace

void CandidateList::setCandidates(const QList<Candidate> &candidates)
{
    m_candidates = candidates;
    while (m_buttons.size() < candidates.size()) {
        auto *button = new Button({}, Button::Variant::Primary, this);
        button->setObjectName(u"candidate"_s);
        connect(button, &Button::clicked, this, [this, index = m_buttons.size()] {
            emit memberSelected(m_candidates.at(index).id);
        });
        m_buttons.append(button);
    }
    layoutButtons();
}

void CandidateList::resizeEvent(QResizeEvent *)
{
    layoutButtons();
}

void CandidateList::layoutButtons()
{
    const int columnCount = width() > 3 * height() ? 3 : 2;
    const auto count = static_cast<int>(m_candidates.size());
    const int rowCount = std::max(6 / columnCount, (count + columnCount - 1) / columnCount);
    const int gap = height() / rowCount / 7;
    const QSize step((width() + gap) / columnCount, (height() + gap) / rowCount);
    const int textWidth = step.width() - gap - 40;
    const QFont font = selectCandidateFont(m_candidates, step.height() * 3 / 10, textWidth);

    for (int index = 0; index < m_buttons.size(); ++index) {
        Button *button = m_buttons.at(index);
        button->setPlainText(elideCandidate(m_candidates.value(index), font, textWidth));
        button->setFont(font);
        button->setGeometry(
            {QPoint(index % columnCount * step.width(), index / columnCount * step.height()),
             step - QSize(gap, gap)});
        button->setVisible(index < count);
    }
}

} // namespace daymark
