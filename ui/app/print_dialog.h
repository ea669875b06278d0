#pragma once

#include "app/export_target.h"
#include "services/preferences.h"

namespace cwh {

enum class PrintPurpose : std::uint8_t { Print, Export };

/// What the dialog was last set to make. Printing makes the pages of a PDF.
ExportTarget storedTarget(const Preferences& preferences, PrintPurpose purpose);
/// The options last chosen in the dialog, less those that the target or the layout does not have.
PrintOptions storedPrintOptions(const Preferences& preferences, const ExportTarget& target);
/// Resets Solution, Grid only and the layout, so that the previous print never gives away a puzzle's answers.
void forgetOneOffOptions(Preferences& preferences);

/// Shows a preview beside the options, and stores the options. False if the user cancels.
bool runPrintDialog(const Puzzle& puzzle, PrintPurpose purpose, Preferences& preferences, QWidget* parent,
                    const QString& notice = {});

} // namespace cwh
