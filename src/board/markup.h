#pragma once

#include <string>
#include <string_view>

// Marked-up text is HTML cut down to the tags b, i, u, s, sub, sup and br, without attributes, and the
// entities &amp;, &lt; and &gt;. It cannot refer to anything, so it is safe to hand to a rich-text view.
namespace cwh {

/// Keeps what marked-up text can say of any HTML. A `<` or `&` that begins no tag or entity is literal.
std::string markupFromHtml(std::string_view html);
/// Line breaks become <br>.
std::string markupFromPlain(std::string_view plain);
std::string plainFromMarkup(std::string_view markup, char lineBreak = ' ');

} // namespace cwh
