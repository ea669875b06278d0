#pragma once

#include <string>
#include <string_view>

// Marked-up text is a subset of HTML: the tags b, i, u, s, sub, sup and br, without attributes, and the
// entities &amp;, &lt; and &gt;. It cannot reference any resource, so it is safe to show in a rich-text view.
namespace cwh {

/// Reduces any HTML to that subset. A `<` or `&` that does not start a tag or entity is literal.
std::string markupFromHtml(std::string_view html);
/// Line breaks become <br>.
std::string markupFromPlain(std::string_view plain);
std::string plainFromMarkup(std::string_view markup, char lineBreak = ' ');

} // namespace cwh
