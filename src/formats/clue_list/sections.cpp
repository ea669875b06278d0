#include "formats/clue_list/sections.h"

#include <QRegularExpression>

#include <algorithm>

namespace cwh {
namespace {

AfterNumber usuallyAfterNumber(const std::vector<std::string>& lines) {
    static const QRegularExpression sentence(R"(^\W*+\d++ (?:Across|Down),? \p{Ll})");
    int numbered = 0;
    int stating = 0;
    int touching = 0;
    for (const std::string& line : lines)
        if (const auto start = readClueStart(line, AfterNumber::DirectionWord)) {
            ++numbered;
            stating +=
                start->style.statesDirection && !QString::fromStdString(line).contains(sentence) ? 1 : 0;
            touching += start->style.mark.isEmpty() ? 1 : 0;
        }
    if (2 * stating > numbered)
        return AfterNumber::DirectionWord;
    return 2 * touching > numbered ? AfterNumber::Text : AfterNumber::Gap;
}

/// Tells headings from the last words of clues such as "Watership Down".
class SectionFinder {
public:
    explicit SectionFinder(const std::vector<std::string>& lines)
        : lines_(lines), afterNumber_(usuallyAfterNumber(lines)) {
        for (std::size_t index = 0; index < lines.size(); ++index)
            if (const auto headed = readHeadedLine(lines[index]))
                lastHeading_[headed->direction] = index;
    }

    std::vector<ListSection> find() {
        for (std::size_t index = 0; index < lines_.size(); ++index) {
            const auto headed = readHeadedLine(lines_[index]);
            if (headed && isHeading(*headed, index))
                open(*headed, index);
            else
                add(lines_[index]);
        }
        // Lines before the first heading are clues only if that is the Down heading and there is no other.
        if (std::ranges::count(sections_, std::optional(Direction::Across), &ListSection::direction) > 0)
            sections_.erase(sections_.begin());
        else if (sections_.size() > 1)
            sections_.front().direction = Direction::Across;
        return std::move(sections_);
    }

private:
    ListLine read(std::string_view text) const { return {text, readClueStart(text, afterNumber_)}; }
    bool startsSmall(std::size_t index) const { return lines_[index].front() >= 'a'; }

    bool isHeading(const HeadedLine& headed, std::size_t index) const {
        if (headed.isEmphatic || lastNumber_ == 0 || statedLength(lines_[index - 1]) > 0)
            return true;
        const bool isAlone = headed.rest.empty() && index + 1 < lines_.size();
        const int next = read(isAlone ? lines_[index + 1] : headed.rest).number();
        const std::optional<Direction> current = sections_.back().direction;
        if (next == 0 || current == headed.direction)
            return false;
        const bool startsAgain = next <= lastNumber_;
        if (!current)
            return startsAgain || (lastHeading_.size() == 2 && !startsSmall(index));
        const bool isLikeTheOther = startsSmall(index) == startsSmall(openedAt_);
        const bool isLastChance = lastHeading_.at(headed.direction) == index;
        return isLikeTheOther ? startsAgain || isLastChance : startsAgain && isLastChance;
    }

    void open(const HeadedLine& headed, std::size_t index) {
        sections_.push_back({headed.direction});
        openedAt_ = index;
        lastNumber_ = 0;
        if (!headed.rest.empty())
            add(headed.rest);
    }

    void add(std::string_view text) {
        const ListLine& line = sections_.back().lines.emplace_back(read(text));
        if (line.start)
            lastNumber_ = line.number();
    }

    const std::vector<std::string>& lines_;
    AfterNumber afterNumber_;
    std::map<Direction, std::size_t> lastHeading_;
    std::vector<ListSection> sections_{1};
    std::size_t openedAt_ = 0;
    int lastNumber_ = 0;
};

} // namespace

std::vector<ListSection> listSections(const std::vector<std::string>& lines) {
    return SectionFinder(lines).find();
}

} // namespace cwh
