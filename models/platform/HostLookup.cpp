#include "models/platform/HostLookup.h"

#include <QUrl>

#include <netdb.h>

#include <array>
#include <memory>

namespace daymark::platform {

QStringList lookUpHostAddresses(const QString &hostName)
{
    const QByteArray asciiName = QUrl::toAce(hostName);
    const addrinfo hints{.ai_family = AF_UNSPEC, .ai_socktype = SOCK_STREAM};
    addrinfo *firstEntry = nullptr;
    if (asciiName.isEmpty()
        || getaddrinfo(asciiName.constData(), nullptr, &hints, &firstEntry) != 0)
        return {};
    const std::unique_ptr<addrinfo, void (*)(addrinfo *)> entries(firstEntry, freeaddrinfo);

    QStringList addresses;
    for (const addrinfo *entry = entries.get(); entry; entry = entry->ai_next) {
        std::array<char, NI_MAXHOST> text{};
        if (getnameinfo(entry->ai_addr, entry->ai_addrlen, text.data(), NI_MAXHOST, nullptr, 0,
                        NI_NUMERICHOST)
            == 0)
            addresses.append(QString::fromLatin1(text.data()));
    }
    addresses.removeDuplicates();
    return addresses;
}

} // namespace daymark::platform
