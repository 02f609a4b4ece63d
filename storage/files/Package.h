#pragma once

#include "models/import/Progress.h"

#include <QXmlStreamReader>

#include <memory>

struct zip; // NOLINT(readability-identifier-naming): libzip names it.

namespace daymark::files {

/// A zip file of XML parts, which are streamed and never fully loaded into memory.
class Package
{
public:
    /// Called at the start of each element, which it may read to its end.
    using ElementHandler = std::function<Result<>(QXmlStreamReader &)>;

    static Result<Package> openPackage(const QString &path);

    [[nodiscard]] bool hasPart(const QString &part) const;
    /// Decompresses all of @p part without parsing it, and compares its end with @p suffix.
    [[nodiscard]] bool hasPartSuffix(const QString &part, QByteArrayView suffix) const;
    /// Fails as soon as @p part decompresses to more than @p maxBytes, regardless of its declared
    /// size.
    Result<> readPart(const QString &part, qint64 maxBytes, const ElementHandler &handleElement,
                      const Progress &progress = {}) const;

    [[nodiscard]] Error makeCorruptFileError() const;

private:
    QString m_path;
    std::shared_ptr<zip> m_zip;
};

} // namespace daymark::files
