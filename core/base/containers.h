#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

namespace rfs {

/// A container's size as an int, the type of every index in RefScope.
template <typename Container>
[[nodiscard]] int sizeOf(const Container& container)
{
    return static_cast<int>(std::size(container));
}

/// The position of `value`, or -1.
template <typename Container, typename Value>
[[nodiscard]] int indexOf(const Container& container, const Value& value)
{
    const auto position =
        std::distance(std::begin(container), std::find(std::begin(container), std::end(container), value));
    return position == std::ssize(container) ? -1 : static_cast<int>(position);
}

template <typename Container, typename Value>
[[nodiscard]] bool contains(const Container& container, const Value& value)
{
    return indexOf(container, value) >= 0;
}

/// The position of the largest value; the first of them on a tie.
template <typename Container>
[[nodiscard]] int argMax(const Container& values)
{
    return static_cast<int>(std::distance(std::begin(values), std::max_element(std::begin(values), std::end(values))));
}

/// Ascending by key(value); equal keys keep their order.
template <typename Container, typename Key>
void sortBy(Container& values, const Key& key)
{
    std::stable_sort(std::begin(values), std::end(values),
                     [&](const auto& a, const auto& b) { return key(a) < key(b); });
}

/// The values at `positions`, in that order.
template <typename Value>
[[nodiscard]] std::vector<Value> gather(const std::vector<Value>& values, const std::vector<int>& positions)
{
    std::vector<Value> result;
    result.reserve(positions.size());
    for (const int position : positions) {
        result.push_back(values[position]);
    }
    return result;
}

} // namespace rfs
