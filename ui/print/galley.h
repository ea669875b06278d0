#pragma once

#include "board/puzzle.h"
#include "print/type.h"

#include <span>

// A galley is the clues typeset as one long column, before it is split across the pages.
namespace cwh {

/// Paragraphs under a heading: a list of clues, or the setter's notes.
struct Section {
    struct Item {
        QString label;
        StyledText text;
        QString answer;
    };
    QString heading;
    std::vector<Item> items;
};

/// Across, Down and any other lists, without the empty clues.
std::vector<Section> clueSections(const Puzzle& puzzle);
/// The same lists with every entry, clued or not.
std::vector<Section> answerSections(const Puzzle& puzzle);

/// Lines that stay together in a column. Their positions are relative to the slug's top left corner.
struct Slug {
    std::vector<TextLine> lines;
    double height = 0;
    /// Dropped at the top of a column.
    double spaceAbove = 0;
    /// The y offset of the line under a heading. Only a section's first slug has one.
    std::optional<double> rule;
};

/// A heading and its rule, to which the first lines under it are to be added.
Slug headingSlug(const QString& heading, double typeSize, double width);
/// A heading shares a slug with what follows it, so it never ends a column.
std::vector<Slug> setGalley(std::span<const Section> sections, double typeSize, double width);

} // namespace cwh
