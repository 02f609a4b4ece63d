#pragma once

#include "app/cli/parser/Command.h"
#include "models/site/SitePreview.h"

namespace daymark::cli {

[[nodiscard]] Parameter makePreviewParameter();

/// Returns @p reply, which describes a change, extended with the @p impact of that change on
/// members.
[[nodiscard]] Reply appendImpact(Reply reply, const ChangeImpact &impact);

} // namespace daymark::cli
