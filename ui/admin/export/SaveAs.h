#pragma once

#include "ui/admin/common/FileDialogs.h"
#include "ui/admin/common/Session.h"

namespace daymark {

/// Prompts for a path, runs @p job in the background to write the file, and shows the result as a
/// notice. @p job takes a Context and the path, and returns a Result.
template<typename Job>
void saveToSelectedFile(Session &session, QWidget *parent, const QString &baseName,
                        const QList<dialogs::Format> &formats, const Job &job)
{
    dialogs::selectFileToSave(parent, baseName, formats, [&session, job](const QString &path) {
        const QString fileName = path.section(u'/', -1);
        session.showNotice(Session::tr("Saving %1…").arg(fileName));
        session.getBackend().runJob(
            Backend::WorkQueue::Background, &session,
            [job, path](const Context &context) { return job(context, path); },
            [&session, fileName](const auto &result) {
                session.showNotice(result ? Session::tr("Saved %1.").arg(fileName)
                                          : result.error().message);
            });
    });
}

} // namespace daymark
