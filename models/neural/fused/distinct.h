#pragma once

#include "core/base/containers.h"

namespace rfs::neural::fused {

/// This class numbers small non-negative values in the order in which they first come.
class Distinct {
public:
    int add(int value)
    {
        if (value >= sizeOf(m_numbers)) {
            m_numbers.resize(value + 1, -1);
        }
        if (m_numbers[value] < 0) {
            m_numbers[value] = sizeOf(m_values);
            m_values.push_back(value);
        }
        return m_numbers[value];
    }

    void clear()
    {
        for (const int value : m_values) {
            m_numbers[value] = -1;
        }
        m_values.clear();
    }

    [[nodiscard]] int size() const { return sizeOf(m_values); }
    [[nodiscard]] int operator[](int number) const { return m_values[number]; }

private:
    std::vector<int> m_numbers;
    std::vector<int> m_values;
};

} // namespace rfs::neural::fused
