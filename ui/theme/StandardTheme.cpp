#include "ui/theme/Theme.h"

using namespace Qt::StringLiterals;

// The theme functions that need no widgets, shared by the PDF documents and the window.
namespace daymark::theme {

const Colors &getStandardColors(Scheme scheme)
{
    static const Colors light{.backgroundColor = 0xf1f3f0,
                              .card = 0xffffff,
                              .textColor = 0x14211d,
                              .muted = 0x56655f,
                              .line = 0xd5dcd8,
                              .inputBorder = 0x87958f,
                              .accent = 0x0b7a5b,
                              .onAccent = 0xffffff,
                              .heat = {0xc9efde, 0x86d9b6, 0x3cb68b, 0x0b7a5b},
                              .onHeat = {0x14211d, 0x14211d, 0x14211d, 0xffffff},
                              .reward = 0x6b4a00,
                              .rewardBackground = 0xfff1c9,
                              .danger = 0xb3261e,
                              .dangerBackground = 0xfde7e4};
    static const Colors dark{.backgroundColor = 0x0e1513,
                             .card = 0x19231f,
                             .textColor = 0xeef4f1,
                             .muted = 0x9aaba4,
                             .line = 0x33423c,
                             .inputBorder = 0x63756e,
                             .accent = 0x56dcab,
                             .onAccent = 0x0e1513,
                             .heat = {0x1c4a3b, 0x1d7357, 0x33ab80, 0x56dcab},
                             .onHeat = {0xeef4f1, 0xeef4f1, 0x0e1513, 0x0e1513},
                             .reward = 0xffd873,
                             .rewardBackground = 0x3d3112,
                             .danger = 0xffb4a9,
                             .dangerBackground = 0x47201c};
    return scheme == Scheme::Dark ? dark : light;
}

QFont makeFont(int pixelSize, QFont::Weight weight)
{
    QFont font(QStringList{u"Inter"_s, u"Noto Sans CJK SC"_s});
    font.setPixelSize(std::max(pixelSize, 1));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace daymark::theme
