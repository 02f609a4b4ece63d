#pragma once

#include <QList>
#include <QStringDecoder>

namespace daymark::files {

/// Checks an XML byte stream before QXmlStreamReader parses it. That parser takes quadratic time in
/// the attributes of one element and in the namespace declarations in scope, and has no limits.
class XmlLimitChecker
{
public:
    static constexpr qsizetype maxXmlDepth = 100;
    /// For an element and its ancestors together.
    static constexpr int maxAttributeCount = 256;

    /// Processes the next @p bytes of the document.
    void addData(QByteArrayView bytes);
    [[nodiscard]] bool isLimitExceeded() const { return m_isLimitExceeded; }

private:
    enum class State { Text, TagStart, StartTag, AttributeValue, Declaration, Skipped };

    void processCharacter(char16_t character);
    void processTagStart(char16_t character);
    void processStartTag(char16_t character);
    /// Skips to the next '>' that follows at least @p markerCount consecutive @p marker characters.
    void skipMarkup(char16_t marker, int markerCount);

    QStringDecoder m_decoder;
    State m_state = State::Text;
    char16_t m_previousCharacter = 0;
    char16_t m_marker = 0; ///< The closing quote, or the argument of skipMarkup().
    int m_requiredMarkerCount = 0;
    int m_markerCount = 0;
    int m_attributeCount = 0;
    QList<int> m_attributeCountsByDepth; ///< `m_attributeCount` before each open element.
    bool m_isLimitExceeded = false;
};

} // namespace daymark::files
