#include "models/core/Tr.h"
#include "ui/print/PdfDocument.h"
#include "ui/print/Print.h"

#include <QFile>
#include <QPainterPath>

#include <BitMatrix.h>
#include <MultiFormatWriter.h>

namespace daymark::print {

namespace {

using theme::Colors;

constexpr qreal pointsPerMillimetre = 72 / 25.4;
constexpr QSizeF cardSize = QSizeF(85.6, 53.98) * pointsPerMillimetre; // ISO/IEC 7810, ID-1
constexpr qreal unprintableMargin = 12;
constexpr qreal padding = 14;
constexpr qreal qrSide = 66;
constexpr int quietZoneModules = 10; // The quiet zone that Code 128 requires on each side.
constexpr qreal maxModuleWidth = 0.5 * pointsPerMillimetre;

/// Returns a matrix with one element for each module, or std::nullopt if @p format cannot encode @p
/// text, for which ZXing throws.
std::optional<ZXing::BitMatrix> encodeBarcode(ZXing::BarcodeFormat format, const QString &text)
{
    ZXing::MultiFormatWriter writer(format);
    writer.setMargin(0).setEccLevel(4);
    try {
        return writer.encode(text.toStdWString(), 0, 0);
    } catch (const std::exception &) {
        return std::nullopt;
    }
}

/// Draws @p code as one path, so that no gap appears between its modules.
void drawCode(PdfDocument &document, const QRectF &box, const ZXing::BitMatrix &code)
{
    QPainterPath path;
    for (int y = 0; y < code.height(); ++y) {
        for (int x = 0; x < code.width(); ++x) {
            const int first = x;
            while (x < code.width() && code.get(x, y))
                ++x;
            if (x > first)
                path.addRect(first, y, x - first, 1);
        }
    }
    QPainter &painter = document.getPainter();
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(box.width() / code.width(), box.height() / code.height());
    painter.fillPath(path, Qt::black);
    painter.restore();
}

void drawBarcode(PdfDocument &document, const QRectF &card, const QString &cardCode)
{
    const auto code = encodeBarcode(ZXing::BarcodeFormat::Code128, cardCode);
    if (!code)
        return;
    const qreal moduleWidth =
        std::min(maxModuleWidth, (card.width() - 8) / (code->width() + 2 * quietZoneModules));
    const qreal width = moduleWidth * code->width();
    drawCode(document, {card.center().x() - width / 2, card.bottom() - padding - 34, width, 34},
             *code);
}

/// Draws @p name, split into two lines at the space nearest its middle if one line would need a
/// font below 11 points.
void drawName(PdfDocument &document, const QRectF &box, const QString &name)
{
    const PdfDocument::TextFormat singleLineStyle =
        document.shrinkToFit(name, {15, QFont::Bold}, box.width(), 6);
    const qsizetype middle = name.size() / 2;
    const qsizetype spaceIndex =
        std::min(name.lastIndexOf(u' ', middle), name.indexOf(u' ', middle), [&](auto a, auto b) {
            return std::pair(a < 0, qAbs(a - middle)) < std::pair(b < 0, qAbs(b - middle));
        });
    if (singleLineStyle.size >= 11 || spaceIndex < 0)
        return document.drawText(box, name, singleLineStyle);
    QRectF line(box.topLeft(), QSizeF(box.width(), box.height() / 2));
    for (const QString &part : {name.first(spaceIndex), name.sliced(spaceIndex + 1)}) {
        document.drawText(line, part,
                          document.shrinkToFit(part, {11, QFont::Bold}, box.width(), 6));
        line.translate(0, line.height());
    }
}

void drawCard(PdfDocument &document, const QRectF &card, const QString &siteName,
              const MemberCard &member)
{
    document.drawOutline(card, {document.getColors().line, 0.5});
    const QPointF corner = card.topLeft() + QPointF(padding, padding);
    const qreal width = card.width() - 2 * padding - qrSide - 12;
    const qreal logoWidth = document.drawLogo({corner.x() + width - 44, corner.y(), 44, 20});
    const qreal siteWidth = logoWidth > 0 ? width - logoWidth - 6 : width;
    document.drawText(
        {corner, QSizeF(siteWidth, 14)}, siteName,
        document.shrinkToFit(siteName, {9.5, QFont::DemiBold, &Colors::accent}, siteWidth, 6.5));
    drawName(document, {corner + QPointF(0, 23), QSizeF(width, 27)}, member.name);
    const QString number = Tr::tr("No. %1").arg(member.number);
    document.drawText({corner + QPointF(0, 50), QSizeF(width, 14)}, number,
                      document.shrinkToFit(number, {10, QFont::Normal, &Colors::muted}, width, 6));
    if (const auto code = encodeBarcode(ZXing::BarcodeFormat::QRCode, member.code))
        drawCode(document, {card.right() - padding - qrSide, corner.y(), qrSide, qrSide}, *code);
    drawBarcode(document, card, member.code);
}

/// Draws the cards without gaps, so that one cut separates two of them.
void drawCardSheet(PdfDocument &document, const CardSheet &sheet)
{
    const QSizeF printableSize = document.getPageRect().size() - QSizeF(2, 2) * unprintableMargin;
    const auto columnCount = static_cast<int>(printableSize.width() / cardSize.width());
    const auto rowCount = static_cast<int>(printableSize.height() / cardSize.height());
    const QPointF origin =
        document.getPageRect().center()
        - QPointF(columnCount * cardSize.width(), rowCount * cardSize.height()) / 2;
    for (int cardIndex = 0; const MemberCard &member : sheet.cards) {
        if (cardIndex == columnCount * rowCount) {
            document.addPage();
            cardIndex = 0;
        }
        const int row = cardIndex / columnCount;
        const QPointF offset(cardIndex % columnCount * cardSize.width(), row * cardSize.height());
        drawCard(document, {origin + offset, cardSize}, sheet.letterhead.site.settings.name,
                 member);
        ++cardIndex;
    }
}

} // namespace

Result<int> writeMemberCards(const Context &context, const QString &path,
                             const QList<MemberRef> &memberRefs, const QString &group,
                             OldCardPolicy policy)
{
    const Result<CardSheet> sheet = loadCards(context, memberRefs, group, policy);
    DAYMARK_CHECK(sheet);
    Result<int> pageCount =
        PdfDocument::writeFile(path, Tr::tr("Member cards"), sheet->letterhead,
                               [&](PdfDocument &document) { drawCardSheet(document, *sheet); });
    DAYMARK_CHECK(pageCount);
    if (const Result<> saved = saveCards(context, sheet->cards, policy); !saved) {
        QFile::remove(path); // Its new codes would not scan.
        return makeFailure(saved.error());
    }
    return pageCount;
}

} // namespace daymark::print
