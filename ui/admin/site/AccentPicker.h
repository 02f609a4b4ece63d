#pragma once

#include <QWidget>

class QLineEdit;

namespace daymark {

class Button;

/// Preset colour swatches, and a field for any other colour code.
class AccentPicker : public QWidget
{
    Q_OBJECT

public:
    explicit AccentPicker(QWidget *parent = nullptr);

    /// Returns the colour code as typed, or an empty string for the default colour.
    [[nodiscard]] QString getAccent() const;
    void setAccent(const QString &accent);

signals:
    void accentEdited();

private:
    QLineEdit *m_code;
    QList<std::pair<QString, Button *>> m_swatches;
};

} // namespace daymark
