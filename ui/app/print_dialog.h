#pragma once

#include "print/output.h"
#include "services/preferences.h"

namespace cwh {

enum class PrintPurpose : std::uint8_t { Print, Export };

/// The options last chosen in the dialog.
PrintOptions storedPrintOptions(const Preferences& preferences);
Medium storedMedium(const Preferences& preferences);
/// Resets Solution and Grid only, so that they never carry over from the previous print.
void forgetOneOffOptions(Preferences& preferences);

/// Shows a preview beside the options, and stores the options. False if the user cancels.
bool runPrintDialog(const Puzzle& puzzle, PrintPurpose purpose, Preferences& preferences, QWidget* parent,
                    const QString& notice = {});

} // namespace cwh
