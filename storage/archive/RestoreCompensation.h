#pragma once

#include "storage/sqlite/store/ArchiveTransaction.h"

namespace daymark::archive {

/// The archive merges by stamp and never deletes, so it would keep what a restore reverts. If
/// @p current has been archived, saves to @p restored the records that supersede each reverted
/// edit, import and member. What @p restored shows does not change.
void compensateRevertedEdits(sqlite::ArchiveTransaction &current,
                             sqlite::ArchiveTransaction &restored);

} // namespace daymark::archive
