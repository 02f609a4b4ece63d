#include "ui/admin/common/Confirmation.h"

#include "models/core/Tr.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QDialog>

using namespace Qt::StringLiterals;

namespace daymark {

void Confirmation::openDialog(QWidget *parent, const std::function<void()> &onConfirmed) const
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(confirmText);
    auto *layout = new QVBoxLayout(dialog);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(24, 24, 24, 20);
    layout->setSpacing(12);
    for (Label *label : {new Label(prompt, Label::Role::Heading), new Label(consequence)}) {
        label->setWordWrap(true);
        label->setFixedWidth(420);
        layout->addWidget(label);
    }

    auto *cancelButton = new Button(Tr::tr("Cancel"));
    cancelButton->setObjectName(u"cancel"_s);
    auto *confirmButton = new Button(confirmText, Button::Variant::Danger);
    confirmButton->setObjectName(u"confirm"_s);
    auto *buttonLayout = new QHBoxLayout;
    layout->addSpacing(8);
    layout->addLayout(buttonLayout);
    buttonLayout->addStretch();
    QList<Button *> dialogButtons{cancelButton, confirmButton};
    if (onAlternative) {
        dialogButtons.append(new Button(alternativeText, Button::Variant::Primary));
        dialogButtons.last()->setObjectName(u"instead"_s);
        QObject::connect(dialogButtons.last(), &Button::clicked, dialog, &QDialog::reject);
        QObject::connect(dialogButtons.last(), &Button::clicked, parent, onAlternative);
    }
    for (Button *button : std::as_const(dialogButtons)) {
        button->setMinimumHeight(48);
        buttonLayout->addWidget(button);
    }
    // The Enter key that terminates a badge scan must not confirm the action.
    Button *defaultButton = onAlternative ? dialogButtons.last() : cancelButton;
    defaultButton->setDefault(true);
    defaultButton->setFocus();
    QObject::connect(cancelButton, &Button::clicked, dialog, &QDialog::reject);
    QObject::connect(confirmButton, &Button::clicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, parent, onConfirmed);
    dialog->open();
}

} // namespace daymark
