#include "meanings/link_builder.h"

#include "meanings/line_table.h"
#include "meanings/packed_array.h"

#include <algorithm>
#include <numeric>

namespace cwh {

void LinkBuilder::add(std::uint32_t from, std::uint32_t to, std::uint32_t note) {
    if (from >= noTerm || to >= noTerm)
        return;
    edges_.push_back({from, {to, note}});
    sources_ = std::max(sources_, from + 1);
}

LinkBuilder LinkBuilder::reversed() const {
    LinkBuilder turned;
    turned.edges_.reserve(edges_.size());
    for (const Edge& edge : edges_)
        turned.add(edge.link.target, edge.from, edge.link.note);
    return turned;
}

std::string LinkBuilder::table() const {
    // A counting sort by source, after which `ends` has moved from each line's start to its end.
    std::vector<std::size_t> ends(sources_ + 1);
    for (const Edge& edge : edges_)
        ++ends[edge.from + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<Link> links(edges_.size());
    for (const Edge& edge : edges_)
        links[ends[edge.from]++] = edge.link;

    std::vector<std::string_view> lines;
    // The 1-based index at which each target was last stored, for merging duplicates.
    std::vector<std::uint32_t> places;
    std::size_t kept = 0;
    for (std::size_t source = 0, next = 0; source < sources_; ++source) {
        const std::size_t start = kept;
        for (; next < ends[source]; ++next) {
            const Link link = links[next];
            if (link.target >= places.size())
                places.resize(link.target + 1);
            if (std::uint32_t& place = places[link.target]; place > start) {
                links[place - 1].note |= link.note;
            } else {
                links[kept] = link;
                place = ++kept;
            }
        }
        lines.push_back(packedBytes(std::span(links).subspan(start, kept - start)));
    }
    std::string bytes;
    LineTable::append(bytes, lines);
    return bytes;
}

} // namespace cwh
