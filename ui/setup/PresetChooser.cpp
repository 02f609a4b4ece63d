#include "ui/setup/PresetChooser.h"

#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QRadioButton>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

/// A radio button with a description under it. Its whole area is clickable.
class PresetRadioButton final : public QRadioButton
{
public:
    PresetRadioButton(const QString &title, const QString &text)
    {
        auto *description = new Label(text, Label::Role::Muted);
        description->setWordWrap(true);
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins(54, 12, 14, 12);
        layout->setSpacing(2);
        layout->addWidget(new Label(title, Label::Role::Heading));
        layout->addWidget(description);
        setStyleSheet(u"QRadioButton { padding-left: 14px; border-radius: 14px; outline: none; "
                      "border: 2px solid palette(window); }"
                      "QRadioButton:checked { border-color: palette(highlight); }"_s);
        setAccessibleName(title);
        setAccessibleDescription(text);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    }

    [[nodiscard]] QSize sizeHint() const override { return layout()->sizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return layout()->minimumSize(); }

protected:
    [[nodiscard]] bool hitButton(const QPoint &point) const override
    {
        return rect().contains(point);
    }
};

} // namespace

PresetChooser::PresetChooser(QWidget *parent)
    : QWidget(parent)
    , m_choices(new QButtonGroup(this))
{
    (new QVBoxLayout(this))->setContentsMargins({});
    addChoice(Preset::DailyHabit, u"dailyHabit"_s, tr("Daily habit"),
              tr("For study rooms and schools. Points grow with each day in a row, and every "
                 "seventh earns a coupon."));
    addChoice(Preset::Gym, u"gym"_s, tr("Gym"),
              tr("Three visits make a week. Rewards come for four weeks in a row, for twelve "
                 "visits in a month, and for the hundredth visit."));
    addChoice(Preset::WeeklyClub, u"weeklyClub"_s, tr("Weekly club"),
              tr("For classes and teams that meet once a week. Ten weeks in a row earn a prize."));
    m_choices->buttons().constFirst()->setChecked(true);
    setFocusProxy(m_choices->checkedButton());
    connect(m_choices, &QButtonGroup::buttonClicked, this, &QWidget::setFocusProxy);
}

Preset PresetChooser::getPreset() const
{
    return static_cast<Preset>(m_choices->checkedId());
}

void PresetChooser::addChoice(Preset preset, const QString &name, const QString &title,
                              const QString &text)
{
    auto *choice = new PresetRadioButton(title, text);
    choice->setObjectName(name);
    m_choices->addButton(choice, static_cast<int>(preset));
    layout()->addWidget(choice);
}

} // namespace daymark
