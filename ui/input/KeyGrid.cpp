#include "ui/input/KeyGrid.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Button.h"

using namespace Qt::StringLiterals;

namespace daymark {

Button *KeyGrid::addKey(Button *key, qsizetype row, qreal relativeWidth)
{
    key->setParent(this);
    key->setFocusPolicy(Qt::NoFocus);
    m_rows.resize(std::max(m_rows.size(), row + 1));
    m_rows[row].append({key, relativeWidth});
    return key;
}

Button *KeyGrid::addTextKey(const QString &text, qsizetype row, qreal relativeWidth)
{
    return addKey(new Button(text, Button::Variant::Key), row, relativeWidth);
}

Button *KeyGrid::addEraseKey(qsizetype row)
{
    Button *key = addTextKey({}, row);
    key->setObjectName(u"erase"_s);
    key->setAccessibleName(tr("Erase"));
    key->setIconName(u"backspace"_s);
    key->setAutoRepeat(true);
    return key;
}

void KeyGrid::resizeEvent(QResizeEvent *)
{
    const auto rowCount = static_cast<qreal>(m_rows.size());
    const qreal gap = height() / rowCount / 10;
    const qreal rowPitch = (height() + gap) / rowCount;
    qreal top = 0;
    for (const QList<Key> &row : std::as_const(m_rows)) {
        qreal totalRelativeWidth = 0;
        for (const Key &key : row)
            totalRelativeWidth += key.relativeWidth;
        const qreal unitWidth = (width() + gap) / totalRelativeWidth;
        const int fontSize = qRound(std::min(rowPitch * 0.36, unitWidth * 0.45));
        qreal left = 0;
        for (const Key &key : row) {
            key.button->setGeometry(
                QRectF(left, top, key.relativeWidth * unitWidth - gap, rowPitch - gap).toRect());
            key.button->setFont(theme::makeFont(fontSize, QFont::Medium));
            key.button->setIconSize(QSize(fontSize, fontSize) * 1.15);
            left += key.relativeWidth * unitWidth;
        }
        top += rowPitch;
    }
}

} // namespace daymark
