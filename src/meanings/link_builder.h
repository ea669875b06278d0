#pragma once

#include "meanings/meaning_format.h"

#include <string>
#include <vector>

namespace cwh {

/// Gathers links in any order, and lays them out as a LineTable with a line for each source.
class LinkBuilder {
public:
    /// Duplicate links are merged, and their notes ORed together.
    void add(std::uint32_t from, std::uint32_t to, std::uint32_t note);
    /// A copy with every link reversed.
    LinkBuilder reversed() const;
    std::string table() const;

private:
    struct Edge {
        std::uint32_t from;
        Link link;
    };

    std::vector<Edge> edges_;
    std::uint32_t sources_ = 0;
};

} // namespace cwh
