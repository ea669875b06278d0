#pragma once

#include "board/puzzle.h"
#include "print/type.h"

#include <span>

// A galley is the clues set as one long column, before it is cut up to fill the pages.
namespace cwh {

/// Paragraphs under a heading: a list of clues, or the setter's notes.
struct Section {
    struct Item {
        QString label;
        StyledText text;
    };
    QString heading;
    std::vector<Item> items;
};

/// Across, Down and any other lists, less the clues that are not written.
std::vector<Section> clueSections(const Puzzle& puzzle);

/// Lines that stay together in a column. Their places count from its top left corner.
struct Slug {
    std::vector<TextLine> lines;
    double height = 0;
    /// Dropped at the top of a column.
    double spaceAbove = 0;
    /// The depth of the rule under a heading. Only a section's first slug has one.
    std::optional<double> rule;
};

/// A heading shares a slug with what follows it, so it never ends a column.
std::vector<Slug> setGalley(std::span<const Section> sections, double typeSize, double width);

} // namespace cwh
