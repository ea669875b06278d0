#include "parse_check.h"

#include "base/spelling.h"

#include <algorithm>

namespace cwh::test {
namespace {

bool isScatteredIn(std::string_view part, std::string_view whole) {
    for (const char letter : whole)
        if (part.starts_with(letter))
            part.remove_prefix(1);
    return part.empty();
}

bool isInsertion(const std::string& whole, const std::string& outer, const std::string& inner) {
    for (std::size_t at = 1; at < outer.size(); ++at)
        if (std::string(outer).insert(at, inner) == whole)
            return true;
    return false;
}

bool isReplacement(const std::string& result, const std::string& whole, const std::string& lost,
                   const std::string& gained) {
    for (std::size_t at = 0; at < whole.size(); ++at)
        if (whole.substr(at).starts_with(lost) &&
            std::string(whole).replace(at, lost.size(), gained) == result)
            return true;
    return false;
}

bool followsFromParts(const Wordplay& play, const Parse& parse, bool isFodder) {
    std::vector<std::string> parts;
    std::string joined;
    for (const Wordplay& part : play.parts)
        joined += parts.emplace_back(part.letters);
    const std::string& letters = play.letters;
    switch (play.device) {
    case Device::Literal: return letters == gridForm(parse.text(play.source));
    case Device::Synonym:
    case Device::Abbreviation:
    case Device::SecondDefinition: return !play.source.empty();
    case Device::Unexplained: return !parse.isComplete;
    case Device::Homophone: return letters != joined;
    case Device::Hidden: return joined.find(letters) != std::string::npos;
    case Device::Reversal: return letters == std::string(joined.rbegin(), joined.rend());
    case Device::FirstLetters: return letters.front() == joined.front() && isScatteredIn(letters, joined);
    case Device::LastLetters: return letters.back() == joined.back() && isScatteredIn(letters, joined);
    case Device::OuterLetters:
    case Device::MiddleLetters:
    case Device::AlternateLetters:
    case Device::Trimming: return letters != joined && isScatteredIn(letters, joined);
    case Device::Cycling:
        return letters.size() == joined.size() && (joined + joined).find(letters) != std::string::npos;
    case Device::Anagram: return std::ranges::is_permutation(letters, joined);
    case Device::Charade: return letters == joined;
    case Device::Container: return isInsertion(letters, parts.at(0), parts.at(1));
    case Device::Deletion:
        return isFodder || play.parts.at(0).device == Device::Anagram
                   ? std::ranges::is_permutation(letters + parts.at(1), parts.at(0))
                   : isReplacement(letters, parts.at(0), parts.at(1), "");
    case Device::Substitution: return isReplacement(letters, parts.at(0), parts.at(1), parts.at(2));
    }
    return false;
}

std::string flawInStep(const Wordplay& play, const Parse& parse, bool isFodder) {
    if (play.letters.empty() || !followsFromParts(play, parse, isFodder))
        return play.letters + " does not follow from " + describeWordplay(parse, play);
    for (const Wordplay& part : play.parts)
        if (std::string flaw = flawInStep(part, parse, isFodder || play.device == Device::Anagram);
            !flaw.empty())
            return flaw;
    return {};
}

} // namespace

std::string flawIn(const Parse& parse, std::string_view answer) {
    int end = 0;
    for (const ClueMark& mark : marksOf(parse)) {
        if (mark.range.begin < end || mark.range.end > std::ssize(parse.clue))
            return "a word is used twice in " + describeWordplay(parse);
        end = mark.range.end;
    }
    if (parse.isComplete && (!parse.wordplay || parse.definition.empty() || !parse.unused.empty()))
        return "it is not complete";
    if (!parse.wordplay)
        return {};
    return parse.wordplay->letters == answer ? flawInStep(*parse.wordplay, parse, false)
                                             : "it gives " + parse.wordplay->letters;
}

} // namespace cwh::test
