#pragma once

#include "models/sharing/Sharing.h"
#include "ui/widgets/Form.h"

namespace daymark {

/// A form for the Redis connection settings. It marks the field that a connection error refers to.
class ServerForm : public Form
{
    Q_OBJECT

public:
    explicit ServerForm(QWidget *parent = nullptr);

    /// Sets the address to @p url and clears the other fields.
    void resetFields(const QString &url = {});
    [[nodiscard]] ServerLogin getCredentials() const;
    void showConnectionError(Error error);

signals:
    void fieldEdited();

private:
    void selectCaFile();

    QLineEdit *m_url;
    QLineEdit *m_password;
    QLineEdit *m_caFile;
};

} // namespace daymark
