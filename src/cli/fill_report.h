#pragma once

#include "fill/repair.h"

#include <QJsonObject>

// Prints each outcome of `cwh fill`.
namespace cwh::cli {

enum class FillNotation : std::uint8_t { Text, Json };

/// `more` holds further keys for the JSON.
void reportFilled(const Filled& filled, FillNotation notation, QJsonObject more = {});
void reportTimeout(Seconds timeout, FillNotation notation);
void reportImpossible(const Grid& grid, const Impossible& failure,
                      const std::optional<Explanation>& explanation, FillNotation notation);

} // namespace cwh::cli
