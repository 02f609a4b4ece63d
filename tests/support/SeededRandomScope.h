#pragma once

#include "models/core/RandomSource.h"

namespace daymark::test {

/// For its lifetime, makes getRandomSource() a function of the seed and fixes the iteration order
/// of new QHash and QSet objects. Declare it before the sites that it applies to.
class SeededRandomScope
{
public:
    explicit SeededRandomScope(quint32 seed);
    ~SeededRandomScope();
    Q_DISABLE_COPY_MOVE(SeededRandomScope)

private:
    std::shared_ptr<RandomSource> m_previousSource;
};

} // namespace daymark::test
