#pragma once

class QTextDocument;

namespace daymark {

/// Completes a @p document imported from Markdown: gives each heading the anchor that GitHub would
/// give it, underlines links, wraps code blocks, and sets the spacing of paragraphs and tables.
void formatManualDocument(QTextDocument &document);

} // namespace daymark
