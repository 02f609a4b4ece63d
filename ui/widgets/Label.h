#pragma once

#include <QLabel>

namespace daymark {

/// A label that never interprets its text as markup.
class Label : public QLabel
{
    Q_OBJECT

public:
    enum class Role {
        Title,   ///< A page title.
        Heading, ///< A card heading.
        Strong,  ///< A field label.
        Body,
        Muted,
        Caption, ///< Small and muted.
        Error,
    };

    explicit Label(const QString &text = {}, Role role = Role::Body, QWidget *parent = nullptr);

    void setRole(Role role);
};

} // namespace daymark
