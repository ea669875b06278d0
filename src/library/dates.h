#pragma once

#include <QString>

// Both give "2009-03-14", "2009" or nothing. Of a date such as 03/04/2009, only the year is certain.
namespace cwh {

/// A date anywhere in a title or a file's name. A year alone does not count, as it may be a puzzle's number.
QString dateInText(const QString& text);
/// For a field that is meant to hold a date or a year.
QString dateInField(const QString& field);

} // namespace cwh
