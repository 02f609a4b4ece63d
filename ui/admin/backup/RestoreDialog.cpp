#include "ui/admin/backup/RestoreDialog.h"

#include "ui/widgets/Button.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace daymark {

RestoreDialog::RestoreDialog(const QList<QStringList> &sections, QWidget *parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Restore"));
    auto *layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(24, 24, 24, 20);
    layout->setSpacing(12);
    layout->addWidget(new Label(tr("Restore this backup?"), Label::Role::Heading));

    constexpr int textWidth = 560;
    constexpr int reservedHeight = 200; // The heading, the buttons and the window's frame.
    auto *text = new QWidget;
    auto *textLayout = new QVBoxLayout(text);
    textLayout->setContentsMargins({});
    textLayout->setSpacing(4);
    QStringList allLines;
    for (QStringList lines : sections) {
        allLines += lines;
        if (lines.size() > 1) {
            textLayout->addSpacing(10);
            textLayout->addWidget(new Label(lines.takeFirst(), Label::Role::Strong));
        }
        auto *paragraph = new Label(lines.join(u'\n'));
        paragraph->setWordWrap(true);
        textLayout->addWidget(paragraph);
    }
    auto *scrollArea = new QScrollArea;
    scrollArea->setAccessibleName(allLines.join(u'\n'));
    scrollArea->setFrameShape(QFrame::NoFrame);
    scrollArea->setWidgetResizable(true);
    scrollArea->setWidget(text);
    layout->addWidget(scrollArea);
    text->ensurePolished();
    scrollArea->setFixedSize(textWidth, std::min(text->heightForWidth(textWidth),
                                                 parent->window()->height() - reservedHeight));

    auto *buttons = new QHBoxLayout;
    layout->addLayout(buttons);
    const auto addButton = [buttons](const QString &name, Button *button) {
        button->setObjectName(name);
        button->setMinimumHeight(48);
        buttons->addWidget(button);
        return button;
    };
    Button *copy = addButton(u"restoreCopy"_s, new Button(tr("Exact copy elsewhere…")));
    buttons->addStretch();
    Button *cancel = addButton(u"cancel"_s, new Button(tr("Cancel")));
    Button *confirm = addButton(u"confirm"_s, new Button(tr("Restore"), Button::Variant::Danger));
    // The Enter key that ends a scan must not confirm.
    cancel->setDefault(true);
    cancel->setFocus();
    connect(copy, &Button::clicked, this, &QDialog::reject);
    connect(copy, &Button::clicked, this, &RestoreDialog::copyRequested);
    connect(cancel, &Button::clicked, this, &QDialog::reject);
    connect(confirm, &Button::clicked, this, &QDialog::accept);
}

} // namespace daymark
