#include "cryptic/parse.h"

#include "base/spelling.h"

#include <fmt/format.h>

#include <algorithm>

namespace cwh {
namespace {

/// Words a derivation as a blogger would: letters in capitals, and the clue's own words in brackets after
/// them.
class WordplayWriter {
public:
    explicit WordplayWriter(const Parse& parse) : parse_(parse) {}

    std::string write(const Wordplay& play) const {
        switch (play.device) {
        case Device::Literal: return writtenForm(parse_.text(play.source));
        case Device::Synonym:
        case Device::Abbreviation: return play.letters + cited(play.source);
        case Device::SecondDefinition: return "also defined as " + quoted(play.source);
        case Device::Unexplained: return play.letters + " (unexplained)";
        case Device::Hidden:
            return fmt::format("{} hidden in {}{}", play.letters, read(play), cited(play.indicator));
        case Device::Reversal: return operand(play, 0) + ' ' + indicated("reversed", play);
        case Device::Homophone:
            return fmt::format("{} sounds like{} {}", play.letters, cited(play.indicator), operand(play, 0));
        case Device::FirstLetters:
            return picked(play, play.letters.size() == 1 ? "first letter" : "first letters");
        case Device::LastLetters:
            return picked(play, play.letters.size() == 1 ? "last letter" : "last letters");
        case Device::OuterLetters: return picked(play, "outer letters");
        case Device::MiddleLetters: return picked(play, "middle");
        case Device::AlternateLetters: return picked(play, "alternate letters");
        case Device::Trimming:
            return fmt::format("{} {} to {}", operand(play, 0), indicated("cut", play), play.letters);
        case Device::Cycling:
            return fmt::format("{} {} to {}", operand(play, 0), indicated("cycled", play), play.letters);
        case Device::Anagram: return fmt::format("anagram{} of {}", cited(play.indicator), joined(play));
        case Device::Charade: return joined(play);
        case Device::Container: return between(play, "around");
        case Device::Deletion: return between(play, "without");
        case Device::Substitution:
            return fmt::format("{} with {} {} {}", operand(play, 0), operand(play, 2),
                               indicated("replacing", play), operand(play, 1));
        }
        return {};
    }

    std::string quoted(TextRange range) const { return fmt::format("'{}'", parse_.text(range)); }

private:
    std::string cited(TextRange range) const {
        return range.empty() ? "" : fmt::format(" ({})", parse_.text(range));
    }

    /// "reversed (returned)", but never "around (around)".
    std::string indicated(std::string_view word, const Wordplay& play) const {
        return std::string(word) +
               (gridForm(parse_.text(play.indicator)) == gridForm(word) ? "" : cited(play.indicator));
    }

    std::string operand(const Wordplay& play, std::size_t index) const {
        const Wordplay& part = play.parts[index];
        return part.parts.empty() ? write(part) : '[' + write(part) + ']';
    }

    /// What letters are picked from, as the clue has it if it is there to see.
    std::string read(const Wordplay& play) const {
        const Wordplay& part = play.parts.front();
        return part.device == Device::Literal ? quoted(part.source) : operand(play, 0);
    }

    std::string picked(const Wordplay& play, std::string_view which) const {
        return fmt::format("{}, {}{} of {}", play.letters, which, cited(play.indicator), read(play));
    }

    std::string between(const Wordplay& play, std::string_view word) const {
        return fmt::format("{} {} {}", operand(play, 0), indicated(word, play), operand(play, 1));
    }

    std::string joined(const Wordplay& play) const {
        std::string text;
        for (std::size_t index = 0; index < play.parts.size(); ++index)
            text += (index == 0 ? "" : " + ") + operand(play, index);
        return text;
    }

    const Parse& parse_;
};

void markWordplay(const Wordplay& play, std::vector<ClueMark>& marks) {
    if (!play.source.empty())
        marks.push_back({play.source, play.device == Device::SecondDefinition ? ClueMark::Role::Definition
                                                                              : ClueMark::Role::Fodder});
    if (!play.indicator.empty())
        marks.push_back({play.indicator, ClueMark::Role::Indicator});
    for (const Wordplay& part : play.parts)
        markWordplay(part, marks);
}

} // namespace

std::string describeWordplay(const Parse& parse, const Wordplay& part) {
    return WordplayWriter(parse).write(part);
}

std::string describeWordplay(const Parse& parse) {
    if (!parse.wordplay)
        return {};
    const WordplayWriter writer(parse);
    std::string text = writer.write(*parse.wordplay);
    for (const TextRange& words : parse.unused)
        text += (&words == parse.unused.data() ? "; not used: " : ", ") + writer.quoted(words);
    return text;
}

std::vector<ClueMark> marksOf(const Parse& parse) {
    std::vector<ClueMark> marks;
    if (parse.wordplay)
        markWordplay(*parse.wordplay, marks);
    const auto overlapsDefinition = [&](const ClueMark& mark) {
        return mark.range.begin < parse.definition.end && parse.definition.begin < mark.range.end;
    };
    if (!parse.definition.empty() && std::ranges::none_of(marks, overlapsDefinition))
        marks.push_back({parse.definition, ClueMark::Role::Definition});
    std::ranges::sort(marks, {}, [](const ClueMark& mark) { return mark.range.begin; });
    return marks;
}

} // namespace cwh
