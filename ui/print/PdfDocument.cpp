#include "ui/print/PdfDocument.h"

#include "models/core/DateFormatting.h"
#include "models/core/Tr.h"
#include "models/export/SaveFile.h"
#include "ui/theme/Accent.h"
#include "ui/theme/LogoImage.h"

#include <QPdfWriter>

using namespace Qt::StringLiterals;

namespace daymark::print {

namespace {

constexpr int resolution = 720;
constexpr qreal dotsPerPoint = resolution / 72.0;
constexpr qreal footerHeight = 16;

/// Font pixel sizes are integers, so text is drawn in device dots instead of points.
QFont makePdfFont(const PdfDocument::TextFormat &format)
{
    QFont font = theme::makeFont(qRound(format.size * dotsPerPoint), format.weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

PdfDocument::PdfDocument(QPdfWriter &writer, const Letterhead &letterhead)
    : m_writer(writer)
    , m_letterhead(letterhead)
    , m_painter(&writer)
    , m_pageRect(writer.pageLayout().fullRect(QPageLayout::Point))
    , m_colors(theme::getStandardColors(theme::Scheme::Light))
    , m_logo(theme::decodeLogo(letterhead.logo))
{
    if (const QColor accent(letterhead.site.settings.accentColor); accent.isValid())
        m_colors = theme::applyAccent(m_colors, accent);
    m_painter.setRenderHint(QPainter::LosslessImageRendering);
    m_painter.scale(dotsPerPoint, dotsPerPoint);
}

Result<int> PdfDocument::writeFile(const QString &path, const QString &title,
                                   const Letterhead &letterhead,
                                   const std::function<void(PdfDocument &)> &drawContent)
{
    if (!path.endsWith(".pdf"_L1, Qt::CaseInsensitive))
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("This is a PDF. End the file's name with .pdf."));
    int pageCount = 0;
    DAYMARK_CHECK(saveFile(path, [&](QIODevice &file) -> Result<> {
        const bool usesInches = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
        QPdfWriter writer(&file);
        writer.setTitle(title);
        writer.setCreator(u"Daymark"_s);
        writer.setResolution(resolution);
        writer.setPageLayout({QPageSize(usesInches ? QPageSize::Letter : QPageSize::A4),
                              QPageLayout::Portrait, QMarginsF()});
        PdfDocument document(writer, letterhead);
        drawContent(document);
        pageCount = document.m_pageNumber;
        return {};
    }));
    return pageCount;
}

QRectF PdfDocument::getBodyRect() const
{
    return m_pageRect.adjusted(margin, margin, -margin, -margin - footerHeight);
}

void PdfDocument::addPage()
{
    m_writer.newPage();
    ++m_pageNumber;
}

qreal PdfDocument::measureTextWidth(const QString &text, const TextFormat &format) const
{
    return QFontMetricsF(makePdfFont(format), &m_writer).horizontalAdvance(text) / dotsPerPoint;
}

PdfDocument::TextFormat PdfDocument::shrinkToFit(const QString &text, TextFormat format,
                                                 qreal width, qreal minSize) const
{
    const qreal fittingSize =
        format.size * (width - 2) / std::max(measureTextWidth(text, format), 1.0);
    format.size = std::clamp(fittingSize, minSize, format.size);
    return format;
}

void PdfDocument::drawText(const QRectF &box, const QString &text, const TextFormat &format)
{
    const QRectF deviceRect(box.topLeft() * dotsPerPoint, box.size() * dotsPerPoint);
    const QFont font = makePdfFont(format);
    m_painter.save();
    m_painter.resetTransform();
    m_painter.setFont(font);
    m_painter.setPen(format.color.isValid() ? format.color : m_colors.*format.colorRole);
    m_painter.drawText(deviceRect,
                       (format.alignment | Qt::AlignVCenter).toInt() | Qt::TextSingleLine
                           | Qt::TextDontClip,
                       QFontMetricsF(font, &m_writer)
                           .elidedText(text.simplified(), Qt::ElideRight, deviceRect.width()));
    m_painter.restore();
}

void PdfDocument::fillRect(const QRectF &box, const QColor &color, qreal radius)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    m_painter.drawRoundedRect(box, radius, radius);
}

void PdfDocument::drawOutline(const QRectF &box, const QPen &pen, qreal radius)
{
    m_painter.setPen(pen);
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRoundedRect(box, radius, radius);
}

qreal PdfDocument::drawLogo(const QRectF &box)
{
    if (m_logo.isNull())
        return 0;
    QRectF logoRect({}, QSizeF(m_logo.size()).scaled(box.size(), Qt::KeepAspectRatio));
    logoRect.moveCenter(box.center());
    logoRect.moveRight(box.right());
    m_painter.drawImage(logoRect, m_logo);
    return logoRect.width();
}

qreal PdfDocument::drawHeader(const QString &title, const QString &subtitle)
{
    const QRectF page = getBodyRect();
    const qreal width = page.width() - drawLogo({page.right() - 130, page.top(), 130, 52}) - 12;
    drawText({page.left(), page.top(), width, 14}, m_letterhead.site.settings.name,
             {11, QFont::DemiBold, &theme::Colors::accent});
    drawText({page.left(), page.top() + 16, width, 30}, title,
             shrinkToFit(title, {24, QFont::Bold}, width, 13));
    drawText({page.left(), page.top() + 47, width, 14}, subtitle,
             {10, QFont::Normal, &theme::Colors::muted});
    return page.top() + 76;
}

qreal PdfDocument::drawMetrics(qreal top, const QList<std::pair<QString, QString>> &metrics)
{
    constexpr qreal gap = 8;
    constexpr qreal height = 56;
    QRectF tile(margin, top,
                (getBodyRect().width() + gap) / static_cast<qreal>(metrics.size()) - gap, height);
    for (const auto &[value, caption] : metrics) {
        fillRect(tile, m_colors.backgroundColor, 8);
        const qreal width = tile.width() - 20;
        drawText({tile.left() + 12, top + 8, width, 24}, value,
                 shrinkToFit(value, {19, QFont::Bold}, width, 9));
        drawText({tile.left() + 12, top + 34, width, 12}, caption,
                 shrinkToFit(caption, {8.5, QFont::Normal, &theme::Colors::muted}, width, 6));
        tile.translate(tile.width() + gap, 0);
    }
    return top + height + 18;
}

qreal PdfDocument::drawHeading(const QRectF &column, const QString &title)
{
    drawText({column.topLeft(), QSizeF(column.width(), 16)}, title, {12, QFont::Bold});
    return column.top() + 22;
}

void PdfDocument::drawFooter()
{
    const QRectF line(margin, m_pageRect.bottom() - margin, getBodyRect().width(), 10);
    drawText(line.adjusted(0, 0, -80, 0),
             Tr::tr("%1 · printed %2")
                 .arg(m_letterhead.site.settings.name, formatDocumentDay(m_letterhead.today)),
             {8, QFont::Normal, &theme::Colors::muted});
    drawText(line, Tr::tr("Page %1").arg(m_pageNumber),
             {8, QFont::Normal, &theme::Colors::muted, Qt::AlignRight});
}

QString formatDocumentDay(Day day)
{
    return daymark::formatDate(day.toDate(), DateFormat::DayMonthYear);
}

} // namespace daymark::print
