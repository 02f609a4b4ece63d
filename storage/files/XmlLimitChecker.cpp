#include "storage/files/XmlLimitChecker.h"

namespace daymark::files {

void XmlLimitChecker::addData(QByteArrayView bytes)
{
    if (!m_decoder.isValid()) {
        m_decoder = QStringDecoder(
            QStringConverter::encodingForData(bytes, u'<').value_or(QStringConverter::Utf8));
    }
    const QString text = m_decoder(bytes);
    for (const QChar character : text) {
        processCharacter(character.unicode());
        m_previousCharacter = character.unicode();
    }
}

void XmlLimitChecker::processCharacter(char16_t character)
{
    switch (m_state) {
    case State::Text:
        if (character == u'<')
            m_state = State::TagStart;
        break;
    case State::TagStart:
        processTagStart(character);
        break;
    case State::StartTag:
        processStartTag(character);
        break;
    case State::AttributeValue:
        if (character == m_marker)
            m_state = State::StartTag;
        break;
    case State::Declaration: // A CDATA section, a comment, or a DTD, which Package rejects.
        if (character == u'[')
            skipMarkup(u']', 2);
        else
            skipMarkup(u'-', character == u'-' ? 2 : 0);
        break;
    case State::Skipped:
        if (character == u'>' && m_markerCount >= m_requiredMarkerCount)
            m_state = State::Text;
        m_markerCount = character == m_marker ? m_markerCount + 1 : 0;
        break;
    }
}

void XmlLimitChecker::processTagStart(char16_t character)
{
    if (character == u'!') {
        m_state = State::Declaration;
    } else if (character == u'?') {
        skipMarkup(u'?', 1);
    } else if (character == u'/') {
        if (!m_attributeCountsByDepth.isEmpty())
            m_attributeCount = m_attributeCountsByDepth.takeLast();
        m_state = State::Text;
    } else {
        m_attributeCountsByDepth.append(m_attributeCount);
        m_isLimitExceeded = m_isLimitExceeded || m_attributeCountsByDepth.size() > maxXmlDepth;
        m_state = State::StartTag;
    }
}

void XmlLimitChecker::processStartTag(char16_t character)
{
    if (character == u'"' || character == u'\'') {
        ++m_attributeCount;
        m_isLimitExceeded = m_isLimitExceeded || m_attributeCount > maxAttributeCount;
        m_marker = character;
        m_state = State::AttributeValue;
    } else if (character == u'>') {
        if (m_previousCharacter == u'/')
            m_attributeCount = m_attributeCountsByDepth.takeLast();
        m_state = State::Text;
    }
}

void XmlLimitChecker::skipMarkup(char16_t marker, int markerCount)
{
    m_marker = marker;
    m_requiredMarkerCount = markerCount;
    m_markerCount = 0;
    m_state = State::Skipped;
}

} // namespace daymark::files
