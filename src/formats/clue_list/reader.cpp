#include "formats/clue_list.h"

#include "board/references.h"
#include "formats/clue_list/sections.h"

#include <QRegularExpression>

#include <algorithm>

namespace cwh {
namespace {

// Whether a line that starts with a number is a new clue is settled by adding up signs that it is not.
constexpr int weakSign = 1;
constexpr int strongSign = 2;
/// A wider step between two clues' numbers suggests a year or a quantity.
constexpr int widestNumberStep = 150;

/// What most of a list's clues do.
struct ListHabits {
    NumberStyle style;
    bool enumerates = false;
};

ListHabits habitsOf(const std::vector<ListSection>& sections) {
    std::vector<NumberStyle> styles;
    std::map<QString, int> marks;
    std::size_t enumerations = 0;
    for (const ListSection& section : sections)
        for (const ListLine& line : section.lines) {
            enumerations += statedLength(line.text) > 0 ? 1 : 0;
            if (line.start)
                ++marks[styles.emplace_back(line.start->style).mark];
        }
    if (styles.empty())
        return {};
    const auto mostly = [&](bool NumberStyle::*trait) {
        return 2 * std::ranges::count(styles, true, trait) > std::ssize(styles);
    };
    const auto commonest = std::ranges::max_element(marks, {}, [](const auto& mark) { return mark.second; });
    return {{.mark = commonest->first,
             .statesDirection = mostly(&NumberStyle::statesDirection),
             .standsAlone = mostly(&NumberStyle::standsAlone),
             .runsOn = mostly(&NumberStyle::runsOn)},
            2 * enumerations > styles.size()};
}

int signsInStyle(const NumberStyle& style, const NumberStyle& usual) {
    int signs = 0;
    if (style.mark != usual.mark)
        signs += weakSign;
    else if (style.mark != " ")
        signs -= weakSign;
    if (style.standsAlone != usual.standsAlone || style.precedesDirection)
        signs += weakSign;
    if (style.statesDirection != usual.statesDirection)
        signs += usual.statesDirection ? strongSign : weakSign;
    else if (style.statesDirection)
        signs -= weakSign;
    return signs + (style.runsOn && !usual.runsOn ? strongSign : 0);
}

/// `next` is 0 at the end of a section.
int signsInOrder(int previous, int number, int next) {
    if (number > previous + widestNumberStep && (next < number || next > number + widestNumberStep))
        return strongSign;
    const auto falls = [](int from, int to) { return to != 0 && to < from ? 1 : 0; };
    return falls(previous, number) + falls(number, next) > falls(previous, next) ? weakSign : 0;
}

/// From the last line that the clue before has so far.
int signsInEnding(std::string_view ending, const ListHabits& habits) {
    static const QRegularExpression openEnumeration(R"([(\[]\d[\d, -]*+$)");
    static const QRegularExpression dangling(R"((?:[,&]|\b(?:a|an|the|of|and|or|[Ss]ee|With))$)");
    if (ending.empty())
        return habits.style.standsAlone ? weakSign : 0;
    if (statedLength(ending) > 0)
        return -2 * strongSign;
    const QString text = QString::fromUtf8(ending);
    if (text.contains(openEnumeration))
        return 2 * strongSign;
    const bool lacksEnumeration = habits.enumerates && !isPointer(ending);
    return lacksEnumeration || text.contains(dangling) ? weakSign : 0;
}

/// For each line, the number of the next one that is written as a clue is; 0 if there is none.
std::vector<int> followingNumbers(const std::vector<ListLine>& lines, const NumberStyle& usual) {
    std::vector<int> following(lines.size());
    for (std::size_t index = lines.size(); index-- > 1;) {
        const ListLine& line = lines[index];
        const bool isLikely = line.start && signsInStyle(line.start->style, usual) < strongSign;
        following[index - 1] = isLikely ? line.number() : following[index];
    }
    return following;
}

/// A clue's numbers, and its lines without them.
struct ClueLines {
    std::vector<ClueNumber> numbers;
    std::vector<std::string_view> lines;
};

std::vector<ClueLines> groupedLines(const std::vector<ListLine>& lines, const ListHabits& habits) {
    const std::vector<int> following = followingNumbers(lines, habits.style);
    std::vector<ClueLines> clues;
    const auto signsOfWrapping = [&](const ClueStart& start, int next) {
        const ClueLines& open = clues.back();
        return signsInStyle(start.style, habits.style) + signsInEnding(open.lines.back(), habits) +
               signsInOrder(open.numbers.front().number, start.numbers.front().number, next);
    };
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const auto& [text, start] = lines[index];
        if (start && (clues.empty() || signsOfWrapping(*start, following[index]) < strongSign))
            clues.push_back({start->numbers, {start->rest}});
        else if (!clues.empty())
            clues.back().lines.push_back(text);
    }
    return clues;
}

/// Where clues end in enumerations, the lines after one are the page's: a footer, or an advertisement.
std::string joinedText(const ClueLines& clue, const ListHabits& habits) {
    std::string text;
    std::size_t enumeratedSize = 0;
    for (const std::string_view line : clue.lines) {
        appendWrappedLine(text, line);
        if (habits.enumerates && statedLength(line) > 0)
            enumeratedSize = text.size();
    }
    return enumeratedSize > 0 && statedLength(text) == 0 ? text.substr(0, enumeratedSize) : text;
}

int firstNumberOf(const ListedClue& clue) {
    return clue.numbers.front().number;
}

/// With no heading to say so, the down clues begin where the numbers fall furthest.
void turnWhereNumbersRestart(std::vector<ListedClue>& clues) {
    const auto fallAt = [&](std::size_t at) {
        return firstNumberOf(clues[at - 1]) - firstNumberOf(clues[at]);
    };
    const auto restartFrom = [&](std::size_t first) {
        std::size_t best = clues.size();
        for (std::size_t at = first; at < clues.size(); ++at)
            if (firstNumberOf(clues[at]) == firstNumberOf(clues.front()) || fallAt(at) > 0)
                if (best == clues.size() ? fallAt(at) >= 0 : fallAt(at) > fallAt(best))
                    best = at;
        return best;
    };
    const bool startsWithTitle = restartFrom(2) < clues.size() && fallAt(1) > 0; // Such as "15 March".
    if (startsWithTitle)
        clues.erase(clues.begin());
    for (std::size_t at = restartFrom(1); at < clues.size(); ++at)
        clues[at].direction = turned(clues[at].direction);
}

/// In a list with no headings, "1 & 9 Down" states the direction of both.
void takeStatedDirections(std::vector<ListedClue>& clues, bool hasHeadings, const ListHabits& habits) {
    for (ListedClue& clue : clues) {
        if (!hasHeadings && habits.style.statesDirection)
            clue.direction = clue.numbers.back().direction.value_or(clue.direction);
        clue.direction = clue.numbers.front().direction.value_or(clue.direction);
    }
}

} // namespace

std::vector<ListedClue> parseClueList(std::string_view text) {
    const std::vector<std::string> lines = cleanClueLines(text);
    const std::vector<ListSection> sections = listSections(lines);
    const ListHabits habits = habitsOf(sections);
    std::vector<ListedClue> clues;
    for (const ListSection& section : sections)
        for (const ClueLines& clue : groupedLines(section.lines, habits))
            if (std::string words = joinedText(clue, habits); !words.empty())
                clues.push_back(
                    {section.direction.value_or(Direction::Across), clue.numbers, std::move(words)});
    const bool hasHeadings = sections.back().direction.has_value();
    if (!hasHeadings && !habits.style.statesDirection)
        turnWhereNumbersRestart(clues);
    takeStatedDirections(clues, hasHeadings, habits);
    return clues;
}

} // namespace cwh
