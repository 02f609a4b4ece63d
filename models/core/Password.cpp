#include "models/core/Password.h"

#include "models/core/Tr.h"

#include <sodium.h>

#include <array>

namespace daymark {

namespace {

/// Normalizes @p password, since keyboards encode the same accented letter differently.
QByteArray encodePassword(const QString &password)
{
    return password.normalized(QString::NormalizationForm_KC).toUtf8();
}

} // namespace

Result<QString> hashPassword(const QString &password)
{
    const QByteArray bytes = encodePassword(password);
    std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
    if (sodium_init() < 0
        || crypto_pwhash_argon2id_str(hash.data(), bytes.constData(), bytes.size(),
                                      crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                                      crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE)
               != 0) {
        return makeFailure(Error::Kind::Io,
                           Tr::tr("There is not enough free memory to protect the password."));
    }
    return QString::fromLatin1(hash.data());
}

bool verifyPassword(const QString &hash, const QString &password)
{
    const QByteArray bytes = encodePassword(password);
    return sodium_init() >= 0
           && crypto_pwhash_argon2id_str_verify(hash.toLatin1().constData(), bytes.constData(),
                                                bytes.size())
                  == 0;
}

} // namespace daymark
