#pragma once

#include "print/output.h"
#include "services/preferences.h"

namespace cwh {

enum class PrintPurpose : std::uint8_t { Print, Export };

/// What the dialog last showed.
PrintOptions storedPrintOptions(const Preferences& preferences);
Medium storedMedium(const Preferences& preferences);
/// The answers, or a grid without clues, are printed when asked for, never because they were last time.
void forgetOneOffOptions(Preferences& preferences);

/// Shows the pages beside their options, which it stores. Returns whether to go ahead.
bool runPrintDialog(const Puzzle& puzzle, PrintPurpose purpose, Preferences& preferences, QWidget* parent);

} // namespace cwh
