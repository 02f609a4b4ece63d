#pragma once

#include <QtGlobal>

#include <limits>
#include <memory>

namespace daymark {

/// The source of ids, member numbers, card codes and retry jitter. Password hashes take their salts
/// from libsodium instead. Satisfies std::uniform_random_bit_generator.
class RandomSource
{
public:
    using result_type = quint64;

    virtual ~RandomSource() = default;

    /// Must be safe to call from several threads at once.
    [[nodiscard]] virtual quint64 generate64() = 0;
    /// Returns a uniformly distributed value from @p minimum to @p maximum, both included.
    [[nodiscard]] qint64 generateInRange(qint64 minimum, qint64 maximum);

    result_type operator()() { return generate64(); }
    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }
};

/// Returns the source of this process: by default, the operating system's secure generator.
/// Thread-safe.
[[nodiscard]] std::shared_ptr<RandomSource> getRandomSource();
/// Installs @p source, which must not be null, and returns the previous one. Thread-safe.
std::shared_ptr<RandomSource> exchangeRandomSource(std::shared_ptr<RandomSource> source);

} // namespace daymark
