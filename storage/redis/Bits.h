#pragma once

#include <QByteArray>

#include <bit>

namespace daymark::redis {

/// In a Redis bitmap, bit 0 is the high bit of byte 0.
constexpr unsigned highBit = 0x80;

/// Calls @p visitor with the offset of each set bit in @p bitmap.
template<typename Visitor>
void forEachSetBit(const QByteArray &bitmap, Visitor visitor)
{
    for (qsizetype index = 0; index < bitmap.size(); ++index) {
        for (auto byte = static_cast<quint8>(bitmap.at(index)); byte != 0; byte &= byte - 1)
            visitor(index * 8 + 7 - std::countr_zero(byte));
    }
}

} // namespace daymark::redis
