#include "app/cli/terminal/TextWidth.h"

#include "models/core/Names.h"

namespace daymark::cli {

namespace {

bool isWide(char16_t code)
{
    const bool isWidePunctuation =
        (code >= 0x3000 && code <= 0x303e) || (code >= 0xff01 && code <= 0xff60);
    return isWidePunctuation || isIdeographic(code);
}

} // namespace

qsizetype computeDisplayWidth(const QString &text)
{
    qsizetype width = 0;
    for (const QChar character : text) {
        if (character.unicode() < 0x300)
            ++width;
        else if (!character.isMark())
            width += isWide(character.unicode()) ? 2 : 1;
    }
    return width;
}

} // namespace daymark::cli
