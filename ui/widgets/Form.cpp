#include "ui/widgets/Form.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

void setFieldNote(Label *note, const QString &text, Label::Role role)
{
    note->setRole(role);
    widgets::setTextOrHide(note, text);
}

} // namespace

Form::Form(QWidget *parent)
    : Card(parent)
    , m_layout(new QVBoxLayout(this))
    , m_error(new Label)
{
    m_layout->setContentsMargins(24, 20, 24, 20);
    m_layout->setSpacing(14);
    m_layout->addWidget(m_error);
    m_error->setObjectName(u"formError"_s);
    m_error->setWordWrap(true);
    m_error->hide();
}

void Form::addField(const QString &key, const QString &label, QWidget *input, const QString &hint)
{
    auto *note = new Label;
    note->setObjectName(key + "Note"_L1);
    note->setWordWrap(true);
    input->setObjectName(key);

    auto *field = new QVBoxLayout;
    field->setSpacing(5);
    m_layout->addLayout(field);
    if (!label.isEmpty()) {
        field->addWidget(new Label(label, Label::Role::Strong));
        input->setAccessibleName(label);
    }
    field->addWidget(input);
    field->addWidget(note);
    m_fields.insert(key, {input, note});
    setHint(key, hint);
}

QLineEdit *Form::addLineEdit(const QString &key, const QString &label, const QString &hint)
{
    auto *lineEdit = new QLineEdit;
    addField(key, label, lineEdit, hint);
    connect(lineEdit, &QLineEdit::textEdited, this,
            [this, key] { setHint(key, m_fields[key].hint); });
    return lineEdit;
}

void Form::setHint(const QString &key, const QString &hint)
{
    Field &field = m_fields[key];
    field.hint = hint;
    setFieldNote(field.note, hint, Label::Role::Caption);
    field.input->setAccessibleDescription(hint);
    theme::setInvalid(field.input, false);
}

void Form::showError(const Error &error)
{
    clearError();
    const Field field = m_fields.value(getFieldKey(error.field), {.note = m_error});
    setFieldNote(field.note, error.message, Label::Role::Error);
    if (field.input) {
        theme::setInvalid(field.input, true);
        field.input->setAccessibleDescription(error.message);
        field.input->setFocus();
    }
    scrollToWidget(field.note);
}

void Form::focusField(const QString &key)
{
    QWidget *input = m_fields[key].input;
    input->setFocus();
    scrollToWidget(input);
}

void Form::clearError()
{
    m_error->hide();
    for (const QStringList keys = m_fields.keys(); const QString &key : keys)
        setHint(key, m_fields[key].hint);
}

void Form::scrollToWidget(QWidget *widget)
{
    // Deferred until the layouts have been updated.
    QTimer::singleShot(0, this, [this, widget] {
        for (QWidget *ancestor = parentWidget(); ancestor; ancestor = ancestor->parentWidget()) {
            if (auto *area = qobject_cast<QScrollArea *>(ancestor))
                area->ensureWidgetVisible(widget, 0, 80);
        }
    });
}

void Form::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit formSubmitted();
    else
        Card::keyPressEvent(event);
}

} // namespace daymark
