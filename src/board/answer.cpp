#include "board/answer.h"

#include "base/spelling.h"
#include "base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

namespace cwh {
namespace {

/// Gives each cell as many letters as `share` says, and at least one.
template <typename Share>
std::optional<std::vector<std::string>> deal(const Answer& answer, std::span<const std::string> letters,
                                             Share share) {
    std::vector<std::string> parts;
    for (const Step step : answer.steps()) {
        const std::size_t count = std::max<std::size_t>(1, share(step));
        if (count > letters.size())
            return std::nullopt;
        parts.push_back(fmt::to_string(fmt::join(letters.first(count), "")));
        letters = letters.subspan(count);
    }
    return letters.empty() ? std::optional(parts) : std::nullopt;
}

} // namespace

bool Answer::hasPart(const Slot& slot) const {
    return std::ranges::find(parts_, slot) != parts_.end();
}

int Answer::length() const {
    int total = 0;
    for (const Slot& part : parts_)
        total += part.length;
    return total;
}

std::vector<Step> Answer::steps() const {
    std::vector<Step> all;
    all.reserve(length());
    for (const Slot& part : parts_)
        for (int offset = 0; offset < part.length; ++offset)
            all.push_back({part.cell(offset), part.direction});
    return all;
}

std::vector<Position> Answer::cells() const {
    std::vector<Position> all(length());
    std::ranges::transform(steps(), all.begin(), &Step::at);
    return all;
}

bool Answer::contains(Position at) const {
    return std::ranges::any_of(parts_, [&](const Slot& part) { return part.contains(at); });
}

int Answer::offsetOf(Position at) const {
    const std::vector<Position> all = cells();
    return static_cast<int>(std::ranges::find(all, at) - all.begin());
}

std::string Answer::name() const {
    return fmt::format("{} {}", label_, directionName(head().direction));
}

bool isFull(const Grid& grid, const Answer& answer, Layer layer) {
    return std::ranges::none_of(answer.steps(), [&](Step step) { return grid[step.at].text(layer).empty(); });
}

std::string spell(const Grid& grid, const Answer& answer, Layer layer) {
    std::string word;
    for (const auto [at, direction] : answer.steps()) {
        const std::string& text = grid[at].text(layer, direction);
        word += text.empty() ? "?" : grid.folded(text);
    }
    return word;
}

std::string slotPattern(const Grid& grid, const Answer& answer, Layer layer) {
    return literalPattern(spell(grid, answer, layer));
}

std::string literalPattern(std::string_view spelling) {
    std::string pattern;
    for (const char32_t symbol : toUtf32(spelling)) {
        const std::string letter = toUtf8(symbol);
        if (symbol >= '0' && symbol <= '9')
            pattern += fmt::format("[{}]", letter);
        else
            pattern += gridForm(letter).empty() ? "?" : letter;
    }
    return pattern;
}

std::optional<std::vector<std::string>> spread(const Grid& grid, const Answer& answer, std::string_view word,
                                               Layer layer) {
    const std::vector<std::string> letters = cellLetters(word, grid.language());
    for (const Layer model : {layer, Layer::Answers}) {
        const auto share = [&](Step step) {
            return clustersOf(grid.folded(grid[step.at].text(model, step.direction))).size();
        };
        if (auto parts = deal(answer, letters, share))
            return parts;
    }
    return deal(answer, letters, [](Step) { return 1; });
}

std::vector<std::string> cellLetters(std::string_view word, const Language& language) {
    std::vector<std::string> letters;
    for (const std::string& written : writtenLetters(word, language)) {
        const std::vector<std::string> folded = clustersOf(gridForm(written, language));
        if (folded.size() == 1)
            letters.push_back(written);
        else
            letters.insert(letters.end(), folded.begin(), folded.end());
    }
    return letters;
}

bool hasBlanks(std::string_view text) {
    return text.find_first_of("?*_") != std::string_view::npos;
}

std::vector<std::string> answersAlong(const Grid& grid, const std::vector<Step>& steps) {
    std::vector<std::string> answers;
    answers.reserve(steps.size());
    for (const auto [at, direction] : steps)
        answers.push_back(grid.contains(at) ? grid[at].text(Layer::Answers, direction) : "");
    return answers;
}

std::string writtenAnswer(const Grid& grid, const std::vector<Step>& steps) {
    std::string word;
    for (const std::string& answer : answersAlong(grid, steps)) {
        if (answer.empty())
            return {};
        word += answer;
    }
    return word;
}

} // namespace cwh
