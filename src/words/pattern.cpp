#include "words/pattern.h"

#include "base/error.h"
#include "base/spelling.h"
#include "base/text.h"
#include "words/lookup.h"

#include <algorithm>
#include <numeric>
#include <optional>

// A recursive-descent parser:
//   pattern = part ("&" part)*
//   part    = [length ":"] ("/" rack | "*/" rack | piece*) ["(" number ("," number)* ")"]
//   piece   = letter | digit | wildcard | "[" class "]" | "[" piece+ ("," piece+)+ "]"
namespace cwh {
namespace {

using CellKind = PatternCell::Kind;

bool isAmong(char32_t symbol, std::u32string_view symbols) {
    return symbols.find(symbol) != std::u32string_view::npos;
}

bool isNumeral(char32_t symbol) {
    return symbol >= U'0' && symbol <= U'9';
}
bool isVowel(char32_t letter) {
    const std::u32string bare = letter < 0x80 ? std::u32string{letter} : toUtf32(gridForm(toUtf8(letter)));
    return !bare.empty() && isAmong(bare.front(), U"AEIOUΑΕΗΙΟΥΩАЕИОУЫЭЮЯІЄ");
}
bool isBlank(char32_t symbol) {
    return isAmong(symbol, U"?._");
}
bool isSpace(char32_t symbol) {
    return isAmong(symbol, U" \t\r\n\u00A0");
}
bool isDash(char32_t symbol) {
    return isAmong(symbol, U"-‐‑–—");
}
bool isIgnored(char32_t symbol) {
    return isSpace(symbol) || isDash(symbol) || isAmong(symbol, U"'’‘ʼ\"\uFEFF");
}

class PatternParser {
public:
    PatternParser(std::u32string text, const Language& language)
        : text_(std::move(text)), pattern_{.language = language} {}

    Pattern parse() {
        if (!part())
            atEnd() ? fail("the pattern is empty") : unexpected();
        while (!atEnd()) {
            const std::size_t ampersand = place();
            if (!take(U'&'))
                unexpected();
            if (!part())
                atEnd() ? fail("nothing after & at {}", ampersand) : unexpected();
        }
        return std::move(pattern_);
    }

private:
    bool atEnd() const { return next_ == text_.size(); }
    char32_t peek() const { return atEnd() ? U'\0' : text_[next_]; }
    std::size_t place() const { return next_ + 1; }

    void skip(bool (*skipped)(char32_t)) {
        while (skipped(peek()))
            ++next_;
    }

    /// Takes `symbol` if it comes next, after any spaces.
    bool take(char32_t symbol) {
        skip(isSpace);
        if (peek() != symbol)
            return false;
        ++next_;
        return true;
    }

    bool takeDash() {
        skip(isSpace);
        return isDash(peek()) && take(peek());
    }

    /// Skips ignored characters, and returns whether anything but the end or one of `stops` follows.
    bool moreBefore(std::u32string_view stops) {
        skip(isIgnored);
        return !atEnd() && !isAmong(peek(), stops);
    }

    [[noreturn]] void unexpected() const {
        fail("unexpected {} at {}", peek() < U' ' ? "control character" : toUtf8(peek()), place());
    }

    void limitLength(int least, int most) {
        pattern_.minLength = std::max(pattern_.minLength, least);
        pattern_.maxLength = std::min(pattern_.maxLength, most);
    }

    /// False if the part is empty.
    bool part() {
        const bool hasLength = lengthPrefix();
        const bool hasBody = moreBefore(U"&(");
        if (hasBody && !anagram())
            sequence();
        return enumeration() || hasLength || hasBody;
    }

    std::optional<int> length() {
        skip(isSpace);
        const std::size_t start = next_;
        skip(isNumeral);
        if (next_ == start)
            return std::nullopt;
        const auto value = parseInt(toUtf8(std::u32string_view(text_).substr(start, next_ - start)));
        if (!value || *value < 1 || *value > maxWordLength)
            fail("a length outside 1 to {} at {}", maxWordLength, start + 1);
        return value;
    }

    bool lengthPrefix() {
        skip(isSpace);
        const auto end = std::find_if(text_.begin() + next_, text_.end(), [](char32_t symbol) {
            return !isNumeral(symbol) && !isSpace(symbol) && !isDash(symbol);
        });
        if (end == text_.end() || *end != U':')
            return false;
        const std::size_t start = place();
        const auto least = length();
        const auto most = takeDash() ? length() : least;
        if ((!least && !most) || !take(U':'))
            unexpected();
        if (least && most && *least > *most)
            fail("backward range at {}", start);
        limitLength(least.value_or(1), most.value_or(maxWordLength));
        return true;
    }

    bool enumeration() {
        if (!take(U'('))
            return false;
        const std::size_t open = next_;
        if (text_.find(U')', open) == std::u32string::npos)
            fail("unclosed ( at {}", open);
        std::vector<int> lengths;
        do {
            const auto wordLength = length();
            if (!wordLength)
                unexpected();
            lengths.push_back(*wordLength);
        } while (take(U',') || takeDash() || !take(U')'));
        if (!pattern_.enumeration.empty() && pattern_.enumeration != lengths)
            fail("a second set of word lengths at {}", open);
        const int total = std::accumulate(lengths.begin(), lengths.end(), 0);
        limitLength(total, total);
        pattern_.enumeration = std::move(lengths);
        skip(isIgnored);
        return true;
    }

    /// One typed letter with its accents, in grid form: ß gives two.
    std::u32string letters() {
        std::size_t end = next_ + 1;
        while (end < text_.size() && isMark(text_[end]))
            ++end;
        std::u32string folded = toUtf32(
            gridForm(toUtf8(std::u32string_view(text_).substr(next_, end - next_)), pattern_.language));
        if (folded.empty())
            unexpected();
        next_ = end;
        return folded;
    }

    bool anagram() {
        const std::size_t start = next_;
        Anagram rack{take(U'*') ? Anagram::Kind::AtMost : Anagram::Kind::Exact};
        if (!take(U'/')) {
            next_ = start;
            return false;
        }
        const std::size_t slash = next_;
        while (moreBefore(U"&("))
            rackPiece(rack);
        const int size = static_cast<int>(rack.letters.size()) + rack.blanks;
        if (size == 0)
            fail("no letters after / at {}", slash);
        limitLength(rack.kind == Anagram::Kind::AtMost ? 1 : size,
                    rack.kind == Anagram::Kind::AtLeast ? maxWordLength : size);
        pattern_.anagrams.push_back(std::move(rack));
        return true;
    }

    void rackPiece(Anagram& rack) {
        const char32_t symbol = peek();
        const bool opens = isAmong(symbol, U"*+") && rack.kind != Anagram::Kind::AtMost;
        if (!opens && !isBlank(symbol)) {
            rack.letters += letters();
            return;
        }
        ++next_;
        if (opens)
            rack.kind = Anagram::Kind::AtLeast;
        if (symbol != U'*')
            ++rack.blanks;
    }

    void sequence() {
        Sequence pieces;
        while (moreBefore(U"&("))
            piece(pieces);
        int cells = 0;
        for (const auto& segment : pieces.segments)
            cells += static_cast<int>(segment.size());
        limitLength(cells, pieces.segments.size() == 1 ? cells : maxWordLength);
        pattern_.sequences.push_back(std::move(pieces));
    }

    void piece(Sequence& pieces) {
        const char32_t symbol = peek();
        auto& cells = pieces.segments.back();
        if (take(U'[')) {
            brackets(pieces);
        } else if (take(U'*') || take(U'+')) {
            if (symbol == U'+')
                cells.emplace_back();
            if (!cells.empty() || pieces.segments.size() == 1)
                pieces.segments.emplace_back();
        } else if (const auto cell = wildcard(symbol)) {
            ++next_;
            cells.push_back(*cell);
        } else {
            for (const char32_t letter : letters())
                cells.push_back({CellKind::OneOf, {{letter, letter}}});
        }
    }

    static std::optional<PatternCell> wildcard(char32_t symbol) {
        if (isBlank(symbol))
            return PatternCell{};
        if (isAmong(symbol, U"@#"))
            return PatternCell{symbol == U'@' ? CellKind::Vowel : CellKind::Consonant};
        if (isNumeral(symbol) && symbol != U'0')
            return PatternCell{.kind = CellKind::Variable, .digit = static_cast<int>(symbol - U'0')};
        return std::nullopt;
    }

    void brackets(Sequence& pieces) {
        const std::size_t open = next_;
        bool hasComma = false;
        for (std::size_t at = open, depth = 1; depth > 0; ++at) {
            if (at == text_.size())
                fail("unclosed [ at {}", open);
            depth += text_[at] == U'[' ? 1 : 0;
            depth -= text_[at] == U']' ? 1 : 0;
            hasComma |= depth == 1 && text_[at] == U',';
        }
        if (hasComma)
            listForm(pieces);
        else
            pieces.segments.back().push_back(letterClass());
        take(U']');
    }

    void listForm(Sequence& pieces) {
        do {
            if (!moreBefore(U",]"))
                fail("nothing before {} at {}", toUtf8(peek()), place());
            while (moreBefore(U",]"))
                piece(pieces);
        } while (take(U','));
    }

    PatternCell letterClass() {
        const std::size_t open = next_;
        PatternCell cell{take(U'^') || take(U'!') ? CellKind::NoneOf : CellKind::OneOf};
        while (moreBefore(U"]")) {
            const std::size_t start = place();
            for (const char32_t letter : letters())
                cell.ranges.push_back({letter, letter});
            if (takeDash() && moreBefore(U"]"))
                cell.ranges.back().last = letters().front();
            if (cell.ranges.back().last < cell.ranges.back().first)
                fail("backward range at {}", start);
        }
        if (cell.ranges.empty())
            fail("no letters in [ ] at {}", open);
        return cell;
    }

    std::u32string text_;
    std::size_t next_ = 0;
    Pattern pattern_;
};

} // namespace

bool PatternCell::admits(char32_t letter) const {
    const auto holds = [letter](LetterRange range) { return letter >= range.first && letter <= range.last; };
    switch (kind) {
    case Kind::OneOf: return std::ranges::any_of(ranges, holds);
    case Kind::NoneOf: return std::ranges::none_of(ranges, holds);
    case Kind::Vowel: return isVowel(letter);
    case Kind::Consonant: return !isVowel(letter) && !isNumeral(letter);
    default: return true;
    }
}

bool PatternCell::isLiteral() const {
    return kind == Kind::OneOf && ranges.size() == 1 && ranges.front().first == ranges.front().last;
}

Lookup splitLookup(std::string_view text) {
    bool mayBeLength = true;
    bool hasNumeral = false;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view before = text.substr(0, text.size() - rest.size());
        const char32_t symbol = takeSymbol(rest).value_or(replacementSymbol);
        if (symbol == U':' && !(mayBeLength && hasNumeral)) {
            const std::string_view meaning = trimmed(rest);
            return {trimmed(before).empty() && !meaning.empty() ? "*" : before, meaning};
        }
        hasNumeral = symbol != U'&' && (hasNumeral || isNumeral(symbol));
        mayBeLength =
            symbol == U'&' || (mayBeLength && (isNumeral(symbol) || isSpace(symbol) || isDash(symbol)));
    }
    return {text};
}

Pattern parsePattern(std::string_view text, const Language& language) {
    std::u32string symbols = toUtf32(text);
    if (symbols.size() > maxPatternLength)
        fail("the pattern is longer than {} characters", maxPatternLength);
    return PatternParser(std::move(symbols), language).parse();
}

} // namespace cwh
