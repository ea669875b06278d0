#include "print/galley.h"

#include "board/enumeration.h"
#include "board/links.h"
#include "formats/word_bank.h"

#include <QCoreApplication>
#include <QFontMetricsF>

#include <algorithm>

namespace cwh {
namespace {

// As fractions of the font size.
constexpr double labelGap = 0.55;
constexpr double widestHangingLabel = 2.4;
constexpr double clueSpace = 0.32;
constexpr double sectionSpace = 1.3;
constexpr double headingSize = 1.12;
constexpr double spaceBelowRule = 0.55;

/// A longer paragraph may be split across columns.
constexpr std::size_t mostLinesKeptTogether = 8;
constexpr int longestHeading = 80;

void addClue(std::vector<Section>& sections, const QString& heading, const std::string& label,
             const Clue& clue, const QString& answer) {
    StyledText text = StyledText::fromMarkup(clue.text);
    const QString lengths = QString::fromStdString(enumerationAfter(clue));
    if (!text.text.isEmpty() && !lengths.isEmpty())
        text.text += QString(' ' + lengths).replace(' ', QChar::Nbsp);
    auto section = std::ranges::find(sections, heading, &Section::heading);
    if (section == sections.end())
        section = sections.insert(section, {heading, {}});
    section->items.push_back({QString::fromStdString(label), std::move(text), answer});
}

void stack(Slug& slug, std::span<const TextLine> lines, double indent) {
    for (TextLine line : lines) {
        line.at = {indent, slug.height};
        slug.height += line.bounds().height();
        slug.lines.push_back(std::move(line));
    }
}

class GalleySetter {
public:
    GalleySetter(double typeSize, double width)
        : size_(typeSize), width_(width), plain_(textFont(typeSize)), bold_(textFont(typeSize, QFont::Bold)) {
    }

    std::vector<Slug> set(std::span<const Section> sections) {
        for (const Section& section : sections) {
            for (const Section::Item& item : section.items) {
                if (hangs(item.label))
                    labelWidth_ = std::max(labelWidth_, widthOf(item.label));
            }
        }
        for (const Section& section : sections) {
            open_ = headingSlug(section.heading, size_, width_);
            for (const Section::Item& item : section.items)
                setItem(item);
        }
        return std::move(slugs_);
    }

private:
    double widthOf(const QString& label) const { return QFontMetricsF(bold_).horizontalAdvance(label) + 1; }
    bool hangs(const QString& label) const { return widthOf(label) <= size_ * widestHangingLabel; }

    /// A label too wide for the hanging indent, such as "17/23/40", goes inline before the text.
    static StyledText runIn(const Section::Item& item) {
        StyledText joined{item.label + ' ' + item.text.text, item.text.formats};
        for (QTextLayout::FormatRange& range : joined.formats)
            range.start += static_cast<int>(item.label.size()) + 1;
        QTextCharFormat bold;
        bold.setFontWeight(QFont::Bold);
        joined.formats.prepend({0, static_cast<int>(item.label.size()), bold});
        return joined;
    }

    void setItem(const Section::Item& item) {
        const bool hanging = hangs(item.label);
        const double indent = item.label.isEmpty() ? 0 : labelWidth_ + size_ * labelGap;
        for (TextLine& label : setLines({hanging ? item.label : QString()}, bold_, width_)) {
            label.at = {labelWidth_ - widthOf(item.label), open_.height};
            open_.lines.push_back(std::move(label));
        }
        const auto lines = setLines(hanging ? item.text : runIn(item), plain_, width_ - indent);
        const std::size_t together = lines.size() <= mostLinesKeptTogether ? lines.size() : 2;
        for (std::span rest(lines); !rest.empty();) {
            const std::size_t count = std::min(together, rest.size());
            stack(open_, rest.first(count), indent);
            slugs_.push_back(std::exchange(open_, {}));
            rest = rest.subspan(count);
        }
        open_.spaceAbove = size_ * clueSpace;
    }

    double size_;
    double width_;
    QFont plain_;
    QFont bold_;
    double labelWidth_ = 0;
    Slug open_;
    std::vector<Slug> slugs_;
};

} // namespace

std::vector<Section> answerSections(const Puzzle& puzzle) {
    std::vector<Section> sections;
    const SlotMap slotMap(puzzle.grid);
    for (const Slot& slot : slotMap.all()) {
        const Answer answer = answerFrom(puzzle, slotMap, slot);
        const Clue& clue = puzzle.clue(slot);
        addClue(sections,
                slot.direction == Direction::Across ? QCoreApplication::translate("print", "Across")
                                                    : QCoreApplication::translate("print", "Down"),
                answer.label(), clue, answerAsWords(puzzle.grid, answer.steps(), clue));
    }
    for (const OtherClue& other : puzzle.otherClues) {
        std::vector<Step> steps;
        for (const Position at : other.cells) {
            if (puzzle.grid.isOpen(at))
                steps.push_back({at});
        }
        addClue(sections, QString::fromStdString(other.heading), other.label, other.clue,
                answerAsWords(puzzle.grid, steps, other.clue));
    }
    return sections;
}

std::vector<Section> clueSections(const Puzzle& puzzle) {
    std::vector<Section> sections = answerSections(puzzle);
    for (Section& section : sections)
        std::erase_if(section.items, [](const Section::Item& item) { return item.text.text.isEmpty(); });
    std::erase_if(sections, [](const Section& section) { return section.items.empty(); });
    return sections;
}

Slug headingSlug(const QString& heading, double typeSize, double width) {
    QFont font = textFont(typeSize * headingSize, QFont::Bold);
    font.setLetterSpacing(QFont::PercentageSpacing, 106);
    Slug slug{.spaceAbove = typeSize * sectionSpace};
    stack(slug, setLines({heading.left(longestHeading).toUpper()}, font, width), 0);
    slug.rule = slug.height + point;
    slug.height += point + typeSize * spaceBelowRule;
    return slug;
}

std::vector<Slug> setGalley(std::span<const Section> sections, double typeSize, double width) {
    return GalleySetter(typeSize, width).set(sections);
}

} // namespace cwh
