#include "board/markup.h"

#include "base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>

namespace cwh {
namespace {

/// The names of U+00A0 to U+00FF, in order.
constexpr std::string_view latin1Entities =
    "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 "
    "acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde "
    "Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute "
    "Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde "
    "auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute "
    "ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";
constexpr char32_t firstLatin1Entity = 0xA0;

/// The other entities that clues use, and their symbols in the same order.
constexpr std::string_view otherEntities =
    "amp lt gt quot apos ndash mdash lsquo rsquo ldquo rdquo hellip bull dagger prime euro trade OElig oelig "
    "minus larr uarr rarr darr spades clubs hearts diams flat sharp pi";
constexpr std::u32string_view otherSymbols = U"&<>\"'–—‘’“”…•†′€™Œœ−←↑→↓♠♣♥♦♭♯π";

std::optional<char32_t> namedEntity(std::string_view name) {
    static const auto latin1 = split(latin1Entities, ' ');
    static const auto others = split(otherEntities, ' ');
    if (const auto found = std::ranges::find(others, name); found != others.end())
        return otherSymbols[found - others.begin()];
    if (const auto found = std::ranges::find(latin1, name); found != latin1.end())
        return firstLatin1Entity + (found - latin1.begin());
    return std::nullopt;
}

std::optional<char32_t> numericEntity(std::string_view digits) {
    const bool isHex = digits.starts_with('x') || digits.starts_with('X');
    const char* end = digits.data() + digits.size();
    std::uint32_t code = 0;
    const auto [stop, error] = std::from_chars(digits.data() + (isHex ? 1 : 0), end, code, isHex ? 16 : 10);
    return error == std::errc() && stop == end && code != 0 ? std::optional<char32_t>(code) : std::nullopt;
}

/// Consumes the entity at the start of the text, if there is one.
std::optional<char32_t> takeEntity(std::string_view& html) {
    constexpr std::size_t longestEntity = 12;
    const auto end = html.starts_with('&') ? html.substr(0, longestEntity).find(';') : std::string_view::npos;
    if (end == std::string_view::npos)
        return std::nullopt;
    const std::string_view name = html.substr(1, end - 1);
    const auto symbol = name.starts_with('#') ? numericEntity(name.substr(1)) : namedEntity(name);
    if (symbol)
        html.remove_prefix(end + 1);
    return symbol;
}

char32_t takeCharacter(std::string_view& html) {
    if (const auto symbol = takeEntity(html))
        return *symbol;
    return takeSymbol(html).value_or(replacementSymbol);
}

struct Tag {
    std::string name;
    bool closes = false;
};

/// Consumes the tag at the start of the text, if there is one.
std::optional<Tag> takeTag(std::string_view& html) {
    const auto end = html.starts_with('<') ? html.find_first_of("<>", 1) : std::string_view::npos;
    if (end == std::string_view::npos || html[end] != '>')
        return std::nullopt;
    const bool closes = html[1] == '/';
    const std::string_view inside = html.substr(0, end).substr(closes ? 2 : 1);
    std::string name = lowerCase(inside.substr(0, inside.find_first_of(" \t\r\n/")));
    if (name.empty() || name.front() < 'a' || name.front() > 'z')
        return std::nullopt;
    html.remove_prefix(end + 1);
    return Tag{std::move(name), closes};
}

/// The canonical name of a text style tag; empty for any other tag.
std::string_view styleFor(std::string_view tag) {
    constexpr std::array<std::string_view, 6> styles{"b", "i", "u", "s", "sub", "sup"};
    if (tag == "strong")
        return "b";
    if (tag == "em")
        return "i";
    if (tag == "strike" || tag == "del")
        return "s";
    const auto* found = std::ranges::find(styles, tag);
    return found == styles.end() ? std::string_view() : *found;
}

void appendEscaped(std::string& markup, char32_t symbol) {
    switch (symbol) {
    case '&': markup += "&amp;"; break;
    case '<': markup += "&lt;"; break;
    case '>': markup += "&gt;"; break;
    case U'\uFEFF': break; // A stray byte order mark.
    default: appendUtf8(markup, symbol);
    }
}

/// Writes markup whose styles are all closed, so that none leaks into the text around it.
class MarkupWriter {
public:
    void add(char32_t symbol) { appendEscaped(markup_, symbol); }

    void add(const Tag& tag) {
        const bool startsParagraph =
            !tag.closes && (tag.name == "p" || tag.name == "div" || tag.name == "li");
        if (tag.name == "br" || (startsParagraph && !markup_.empty()))
            markup_ += "<br>";
        const std::string_view style = styleFor(tag.name);
        if (style.empty())
            return;
        const auto depth = std::ranges::find(open_, style) - open_.begin();
        if (tag.closes) {
            closeDownTo(depth);
        } else if (depth == std::ssize(open_)) {
            open_.push_back(style);
            markup_.append("<").append(style).append(">");
        }
    }

    std::string finish() {
        closeDownTo(0);
        return markup_;
    }

private:
    void closeDownTo(std::ptrdiff_t depth) {
        for (; std::ssize(open_) > depth; open_.pop_back())
            markup_.append("</").append(open_.back()).append(">");
    }

    std::string markup_;
    std::vector<std::string_view> open_;
};

} // namespace

std::string markupFromHtml(std::string_view html) {
    MarkupWriter writer;
    while (!html.empty()) {
        if (const auto tag = takeTag(html))
            writer.add(*tag);
        else
            writer.add(takeCharacter(html));
    }
    return writer.finish();
}

std::string markupFromPlain(std::string_view plain) {
    std::string markup;
    char32_t previous = 0;
    for (const char32_t symbol : toUtf32(plain)) {
        if (symbol != '\r' && symbol != '\n')
            appendEscaped(markup, symbol);
        else if (symbol == '\r' || previous != '\r')
            markup += "<br>";
        previous = symbol;
    }
    return markup;
}

std::string plainFromMarkup(std::string_view markup, char lineBreak) {
    std::string plain;
    while (!markup.empty()) {
        if (const auto tag = takeTag(markup)) {
            if (tag->name == "br")
                plain += '\n';
        } else {
            appendUtf8(plain, takeCharacter(markup));
        }
    }
    std::ranges::replace(plain, '\n', lineBreak);
    return plain;
}

} // namespace cwh
