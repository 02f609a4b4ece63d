#pragma once

class QWidget;

namespace daymark {

class Session;

[[nodiscard]] QWidget *createSharingSection(Session &session);

} // namespace daymark
