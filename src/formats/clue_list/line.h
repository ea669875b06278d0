#pragma once

#include "formats/clue_list.h"

#include <QString>

// What one line of a clue list says, whatever its neighbours are.
namespace cwh {

/// How a line writes its number. The clues of a list agree in this, and a wrapped line seldom does.
struct NumberStyle {
    /// What parts the number from the text, such as ". ", " " or a tab.
    QString mark;
    bool statesDirection = false;
    /// The text starts with "Across" or "Down", so the number may be a wrapped reference.
    bool precedesDirection = false;
    bool standsAlone = false;
    /// The number reads as part of a phrase: "24 hours", "1.5 litres", "3D film".
    bool runsOn = false;
};

struct ClueStart : NumberedLine {
    NumberStyle style;
};

/// What follows most of a list's numbers. It settles whether "3 Down Under" and "1A Pet" state a direction.
enum class AfterNumber : std::uint8_t { Gap, DirectionWord, Text };

std::optional<ClueStart> readClueStart(std::string_view line, AfterNumber usual);

struct HeadedLine {
    Direction direction = Direction::Across;
    /// It has capitals or ornaments, and so is not a clue's last word.
    bool isEmphatic = false;
    /// Empty, or the first clue.
    std::string_view rest;
};

std::optional<HeadedLine> readHeadedLine(std::string_view line);

/// The lines that are not blank, trimmed, with plain spaces and letters. Clues that were run together after
/// their enumerations are parted, and rows of cell numbers are left out.
std::vector<std::string> cleanClueLines(std::string_view text);

/// The text, with round brackets for an enumeration that has square ones.
std::string withRoundBrackets(std::string_view text);
/// The number of letters that the end of the text states, as in "(3,5)" or "(9, two words)"; 0 if none.
int statedLength(std::string_view text);

} // namespace cwh
