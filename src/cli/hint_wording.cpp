#include "cli/wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace cwh::cli {
namespace {

std::string formText(const AnswerKind::Form& form) {
    const std::string_view part = nameOf(form.part);
    if (form.inflection.empty())
        return fmt::format("{} {}", part.starts_with('a') ? "an" : "a", part);
    if (form.part == PartOfSpeech::Verb)
        return "a verb in the " + form.inflection;
    return fmt::format("a {} {}", form.inflection, part);
}

std::string wordCountText(int count) {
    constexpr std::array names{"", "one word", "two words", "three words", "four words", "five words"};
    return count < std::ssize(names) ? names[count] : fmt::format("{} words", count);
}

const char* deviceText(Device device) {
    switch (device) {
    case Device::Hidden: return "a hidden word";
    case Device::Reversal: return "a reversal";
    case Device::Homophone: return "a homophone";
    case Device::FirstLetters: return "first letters";
    case Device::LastLetters: return "last letters";
    case Device::OuterLetters: return "outer letters";
    case Device::MiddleLetters: return "middle letters";
    case Device::AlternateLetters: return "alternate letters";
    case Device::Trimming: return "a shortened word";
    case Device::Cycling: return "cycled letters";
    case Device::Anagram: return "an anagram";
    case Device::Charade: return "a charade (pieces side by side)";
    case Device::Container: return "a container (one piece inside another)";
    case Device::Deletion: return "a deletion (one piece taken from another)";
    case Device::Substitution: return "a substitution (one piece in place of another)";
    default: return "a synonym";
    }
}

std::string quotedWords(const std::string& words) {
    return '"' + words + '"';
}

std::string pieceText(const fact::Pieces::Piece& piece) {
    if (piece.isLiteral)
        return "the letters of " + quotedWords(piece.words);
    return fmt::format("{} for {}", piece.letters.empty() ? "a word" : piece.letters,
                       quotedWords(piece.words));
}

/// "A, B and C".
std::string listText(const auto& items, const auto& textOf) {
    std::string text;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index > 0)
            text += index + 1 == items.size() ? " and " : ", ";
        text += textOf(items[index]);
    }
    return text;
}

/// Visits a hint's fact.
struct HintSentence {
    std::string entry;
    int length = 0;

    std::string operator()(fact::GridFinished /*told*/) const { return "No entry is left to fill"; }
    std::string operator()(fact::EntryFinished /*told*/) const { return entry + " is complete and right"; }
    std::string operator()(fact::NoLetters /*told*/) const {
        return fmt::format("You have no letters in {} yet", entry);
    }
    std::string operator()(const fact::Word& told) const {
        return fmt::format("{} is {}{}{}", entry, told.word, told.wordplay.empty() ? "" : ": ",
                           told.wordplay);
    }

    std::string operator()(fact::TooLittleKnown /*told*/) const {
        return fmt::format("There is too little to go on for {}; try its crossings first", entry);
    }

    std::string operator()(fact::TryEntry told) const {
        if (told.letters == 0 || told.letters == length)
            return fmt::format("Try {}{}", entry, told.letters == 0 ? "" : " again");
        return fmt::format("Try {}: you have {} of its {} letters", entry, told.letters, length);
    }

    std::string operator()(fact::Mistakes told) const {
        return told.any ? fmt::format("At least one letter in {} is wrong", entry)
                        : fmt::format("Your letters in {} are right so far", entry);
    }

    std::string operator()(const fact::Letter& told) const {
        return fmt::format("Letter {} of {} is {}", told.offset + 1, entry, told.letter);
    }

    std::string operator()(const AnswerKind& kind) const {
        if (kind.empty())
            return fmt::format("The dictionary gives no kind for {}; it may be a name or a phrase", entry);
        std::vector<std::string> forms(kind.forms.size());
        std::ranges::transform(kind.forms, forms.begin(), formText);
        return fmt::format("{} is {}{}{}", entry, fmt::join(forms, " or "),
                           forms.empty() || kind.words == 0 ? "" : ", ", wordCountText(kind.words));
    }

    std::string operator()(const AnswerMeaning& meaning) const {
        if (meaning.empty())
            return "The dictionary has nothing to add to the clue of " + entry;
        std::string text = meaning.text;
        if (!meaning.synonyms.empty())
            text += fmt::format("{}{}", text.empty() ? "" : "; also ", fmt::join(meaning.synonyms, ", "));
        if (!meaning.inflection.empty())
            text += fmt::format(" (in the {})", meaning.inflection);
        return meaning.isCue ? fmt::format("Another clue for {}: {}", entry, text)
                             : fmt::format("{} means: {}", entry, text);
    }

    std::string operator()(const fact::DefinedBy& told) const {
        return fmt::format("{} {} defined by {}", entry, told.isConfirmed ? "is" : "may be",
                           told.words.empty() ? "its whole clue" : quotedWords(told.words));
    }

    std::string operator()(const fact::Devices& told) const {
        if (told.devices == std::vector{Device::SecondDefinition})
            return entry + " is a double definition: each part of the clue defines it";
        return fmt::format("{} uses {}", entry, listText(told.devices, deviceText));
    }

    std::string operator()(const fact::Indicators& told) const {
        if (told.phrases.empty())
            return entry + " needs no indicator";
        const bool isOne = told.phrases.size() == 1;
        return fmt::format("The {} in {} {} {}", isOne ? "indicator" : "indicators", entry,
                           isOne ? "is" : "are", listText(told.phrases, quotedWords));
    }

    std::string operator()(const fact::Pieces& told) const {
        return fmt::format("{} is made from {}", entry, listText(told.pieces, pieceText));
    }

    std::string operator()(const fact::OtherDefinition& told) const {
        return fmt::format("{} is also defined by {}", entry, quotedWords(told.words));
    }

    std::string operator()(fact::NotParsed /*told*/) const {
        return fmt::format("The wordplay of {} could not be worked out", entry);
    }
};

} // namespace

std::string hintText(const Hint& hint) {
    std::string text = std::visit(
        hint.answer ? HintSentence{hint.answer->name(), hint.answer->length()} : HintSentence{}, hint.fact);
    if (hint.confidence) {
        if (std::holds_alternative<fact::TryEntry>(hint.fact))
            text += ". One word fits it best";
        text += fmt::format(" ({}% sure)", percentSure(*hint.confidence));
    }
    return text + '.';
}

} // namespace cwh::cli
