#pragma once

#include "models/export/Documents.h"
#include "ui/theme/Theme.h"

#include <QImage>
#include <QPainter>

class QPdfWriter;

namespace daymark::print {

/// The pages of a PDF file, measured in points, in the site's light colour scheme. It needs no
/// widgets, and may be used on any thread.
class PdfDocument
{
public:
    static constexpr qreal margin = 44;

    struct TextFormat
    {
        qreal size = 10;
        QFont::Weight weight = QFont::Normal;
        theme::ColorRole colorRole = &theme::Colors::textColor;
        Qt::Alignment alignment = Qt::AlignLeft;
        QColor color; ///< Overrides `colorRole` if valid.
    };

    /// Writes the output of @p drawContent to @p path atomically, and returns the page count. The
    /// page size is US Letter if the locale uses US units, and A4 otherwise.
    static Result<int> writeFile(const QString &path, const QString &title,
                                 const Letterhead &letterhead,
                                 const std::function<void(PdfDocument &)> &drawContent);

    [[nodiscard]] QRectF getPageRect() const { return m_pageRect; }
    /// Returns the page area without the margins and the footer.
    [[nodiscard]] QRectF getBodyRect() const;
    [[nodiscard]] const theme::Colors &getColors() const { return m_colors; }
    [[nodiscard]] QPainter &getPainter() { return m_painter; }

    void addPage();
    /// Draws one line of plain @p text, vertically centred in @p box and elided to its width.
    void drawText(const QRectF &box, const QString &text, const TextFormat &format);
    /// Returns @p format with its size reduced until @p text fits in @p width, but not below @p
    /// minSize.
    [[nodiscard]] TextFormat shrinkToFit(const QString &text, TextFormat format, qreal width,
                                         qreal minSize) const;
    [[nodiscard]] qreal measureTextWidth(const QString &text, const TextFormat &format) const;
    void fillRect(const QRectF &box, const QColor &color, qreal radius = 0);
    void drawOutline(const QRectF &box, const QPen &pen, qreal radius = 0);
    /// Draws the logo right-aligned in @p box. Returns the drawn width.
    qreal drawLogo(const QRectF &box);

    // Sections shared by the documents. Each returns the y coordinate at which the next section may
    // start.
    qreal drawHeader(const QString &title, const QString &subtitle);
    /// Draws a row of large values, each above its caption.
    qreal drawMetrics(qreal top, const QList<std::pair<QString, QString>> &metrics);
    qreal drawHeading(const QRectF &column, const QString &title);
    void drawFooter();

private:
    PdfDocument(QPdfWriter &writer, const Letterhead &letterhead);

    QPdfWriter &m_writer;
    const Letterhead &m_letterhead;
    QPainter m_painter;
    QRectF m_pageRect;
    theme::Colors m_colors;
    QImage m_logo;
    int m_pageNumber = 1;
};

/// Formats @p day as "9 Mar 2026".
[[nodiscard]] QString formatDocumentDay(Day day);

} // namespace daymark::print
