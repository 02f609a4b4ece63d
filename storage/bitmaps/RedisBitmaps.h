#pragma once

#include "models/import/Bitmaps.h"

namespace daymark {

class RedisBitmaps final : public BitmapServer
{
public:
    Result<> readVisits(const BitmapServerConfig &config, VisitSink &log,
                        const Progress &progress) const override;
    Result<BitmapExportResult> writeVisits(const BitmapServerConfig &config,
                                           const QList<NumberedDays> &visits,
                                           const Progress &progress) const override;
};

} // namespace daymark
