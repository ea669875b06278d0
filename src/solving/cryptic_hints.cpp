#include "solving/cryptic_hints.h"

#include <algorithm>

namespace cwh {
namespace {

/// The wordplay and all its parts, the outermost first.
std::vector<const Wordplay*> stepsOfWordplay(const Parse& parse) {
    std::vector<const Wordplay*> steps{&parse.wordplay.value()};
    for (std::size_t next = 0; next < steps.size(); ++next)
        for (const Wordplay& part : steps[next]->parts)
            steps.push_back(&part);
    return steps;
}

/// The steps that have these words, in the clue's order.
std::vector<const Wordplay*> stepsWith(TextRange Wordplay::*words, const Parse& parse) {
    std::vector<const Wordplay*> steps = stepsOfWordplay(parse);
    std::erase_if(steps, [&](const Wordplay* step) { return (step->*words).empty(); });
    std::ranges::sort(steps, {}, [&](const Wordplay* step) { return (step->*words).begin; });
    return steps;
}

CrypticHint definitionHint(const Parse& parse) {
    const ClueMark mark{parse.definition, ClueMark::Role::Definition};
    // marksOf() leaves out a definition that is the whole clue, since it overlaps the wordplay.
    if (std::ranges::count(marksOf(parse), mark) == 0)
        return {fact::DefinedBy{"", parse.isComplete}};
    return {fact::DefinedBy{std::string(parse.text(parse.definition)), parse.isComplete}, {mark}};
}

CrypticHint devicesHint(const Parse& parse) {
    const std::vector<const Wordplay*> steps = stepsOfWordplay(parse);
    std::vector<Device> devices;
    for (const Wordplay* step : steps)
        if ((!step->parts.empty() || steps.size() == 1) && std::ranges::count(devices, step->device) == 0)
            devices.push_back(step->device);
    return {fact::Devices{devices}};
}

CrypticHint indicatorsHint(const Parse& parse) {
    fact::Indicators found;
    std::vector<ClueMark> marks;
    for (const Wordplay* step : stepsWith(&Wordplay::indicator, parse)) {
        found.phrases.emplace_back(parse.text(step->indicator));
        marks.push_back({step->indicator, ClueMark::Role::Indicator});
    }
    return {found, marks};
}

CrypticHint piecesHint(const Parse& parse) {
    const Wordplay& whole = parse.wordplay.value();
    if (whole.device == Device::SecondDefinition)
        return {fact::OtherDefinition{std::string(parse.text(whole.source))},
                {{whole.source, ClueMark::Role::Definition}}};
    fact::Pieces found;
    std::vector<ClueMark> marks;
    for (const Wordplay* step : stepsWith(&Wordplay::source, parse)) {
        const bool isLiteral = step->device == Device::Literal;
        const bool isAnswer = step->letters == whole.letters;
        found.pieces.push_back(
            {std::string(parse.text(step->source)), isLiteral || isAnswer ? "" : step->letters, isLiteral});
        marks.push_back({step->source, ClueMark::Role::Fodder});
    }
    return {found, marks};
}

} // namespace

std::optional<CrypticHint> crypticHint(const Parse& parse, HintStep step) {
    if (step == HintStep::Definition && !parse.definition.empty())
        return definitionHint(parse);
    if (!isAboutWordplay(step) || !parse.isComplete || !parse.wordplay)
        return std::nullopt;
    if (step == HintStep::Wordplay)
        return devicesHint(parse);
    return step == HintStep::Indicator ? indicatorsHint(parse) : piecesHint(parse);
}

} // namespace cwh
