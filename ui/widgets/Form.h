#pragma once

#include "models/core/Result.h"
#include "ui/widgets/Card.h"

#include <QMap>

class QLineEdit;
class QVBoxLayout;

namespace daymark {

class Label;

/// A card of labelled fields, which shows an error under the field that Error::field names.
class Form : public Card
{
    Q_OBJECT

public:
    explicit Form(QWidget *parent = nullptr);

    /// @p key becomes the object name of @p input. Errors select it through getFieldKey().
    void addField(const QString &key, const QString &label, QWidget *input,
                  const QString &hint = {});
    QLineEdit *addLineEdit(const QString &key, const QString &label, const QString &hint = {});
    void setHint(const QString &key, const QString &hint);

    /// Shows @p error and keeps the entered values. An error that names none of the fields is shown
    /// above them.
    void showError(const Error &error);
    void clearError();
    /// Focuses the field @p key and scrolls to it.
    void focusField(const QString &key);

signals:
    /// Enter was pressed in a field.
    void formSubmitted();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Field
    {
        QWidget *input = nullptr;
        Label *note = nullptr;
        QString hint;
    };

    void scrollToWidget(QWidget *widget);

    QVBoxLayout *m_layout;
    Label *m_error;
    QMap<QString, Field> m_fields;
};

} // namespace daymark
