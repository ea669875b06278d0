#pragma once

#include "print/layout.h"

#include <algorithm>

namespace cwh::test {

inline QString textOf(const std::vector<Page>& pages) {
    QStringList lines;
    for (const Page& page : pages) {
        for (const TextLine& line : page.lines)
            lines << line.text();
    }
    return lines.join(' ').simplified();
}

/// Checks every line against the other lines, the grid and the paper's edge.
inline QString firstCollision(const Page& page) {
    std::vector<QRectF> taken{page.grid};
    for (const TextLine& line : page.lines) {
        const QRectF ink = line.bounds().adjusted(1, 1, -1, -1);
        if (!QRectF({}, page.size).contains(ink) ||
            std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(ink); }))
            return line.text();
        taken.push_back(ink);
    }
    return {};
}

} // namespace cwh::test
