#include "core/base/identity.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QUuid>
#include <fmt/format.h>

#include <charconv>

namespace rfs {

std::string sha256(std::string_view bytes)
{
    const QByteArrayView view(bytes.data(), static_cast<qsizetype>(bytes.size()));
    return QCryptographicHash::hash(view, QCryptographicHash::Sha256).toHex().toStdString();
}

std::string newUuid()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

std::string timestamp()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString();
}

std::string hexOf(std::uint64_t hash)
{
    return fmt::format("{:016x}", hash);
}

std::optional<std::uint64_t> parseHex(std::string_view digits)
{
    std::uint64_t hash = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), hash, 16);
    return error == std::errc() && end == digits.data() + digits.size() ? std::optional(hash) : std::nullopt;
}

} // namespace rfs
