#include "core/corpus/history/overlaps.h"

#include "core/base/containers.h"

namespace rfs {
namespace {

/// Returns the distinct words and pairs of neighbours, sorted.
std::vector<std::uint32_t> shinglesOf(std::u16string_view words)
{
    std::vector<std::uint32_t> shingles(words.begin(), words.end());
    for (int at = 1; at < sizeOf(words); ++at) {
        shingles.push_back(std::uint32_t{words[at - 1]} << 16U | std::uint32_t{words[at]});
    }
    std::ranges::sort(shingles);
    shingles.erase(std::unique(shingles.begin(), shingles.end()), shingles.end());
    return shingles;
}

int textsHolding(const std::array<std::vector<int>, 2>& holders)
{
    return std::max(sizeOf(holders[0]), sizeOf(holders[1]));
}

/// What more texts than this have is left out, which bounds the work.
constexpr int kMostHolders = 100;

} // namespace

Overlaps::Overlaps(const std::vector<std::u16string_view>& before, const std::vector<std::u16string_view>& after)
{
    for (const Side side : {Before, After}) {
        for (const std::u16string_view words : side == Before ? before : after) {
            for (const std::uint32_t shingle : m_shingles[side].emplace_back(shinglesOf(words))) {
                m_holders[shingle][side].push_back(sizeOf(m_shingles[side]) - 1);
            }
        }
    }
}

double Overlaps::weightOf(Side side, int text) const
{
    double weight = 0;
    for (const std::uint32_t shingle : m_shingles[side][text]) {
        const int count = textsHolding(m_holders.at(shingle));
        weight += count <= kMostHolders ? 1.0 / count : 0;
    }
    return weight;
}

std::map<int, double> Overlaps::sharedBy(Side side, int text) const
{
    std::map<int, double> shared;
    for (const std::uint32_t shingle : m_shingles[side][text]) {
        const Holders& holders = m_holders.at(shingle);
        if (const int count = textsHolding(holders); count <= kMostHolders) {
            for (const int other : holders[side == Before ? After : Before]) {
                shared[other] += 1.0 / count;
            }
        }
    }
    return shared;
}

double Overlaps::containment(int before, int after) const
{
    const std::vector<std::uint32_t>& first = m_shingles[Before][before];
    const std::vector<std::uint32_t>& second = m_shingles[After][after];
    std::vector<std::uint32_t> both;
    std::ranges::set_intersection(first, second, std::back_inserter(both));
    return static_cast<double>(both.size()) / std::max(1, std::min(sizeOf(first), sizeOf(second)));
}

} // namespace rfs
