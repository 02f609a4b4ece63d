#pragma once

#include "models/rules/Rules.h"

#include <QWidget>

class QButtonGroup;

namespace daymark {

/// Shows one radio button for each rules preset.
class PresetChooser : public QWidget
{
    Q_OBJECT

public:
    explicit PresetChooser(QWidget *parent = nullptr);

    [[nodiscard]] Preset getPreset() const;

private:
    void addChoice(Preset preset, const QString &name, const QString &title, const QString &text);

    QButtonGroup *m_choices;
};

} // namespace daymark
