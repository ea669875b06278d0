#pragma once

#include "board/puzzle.h"

#include <QStringList>

// The layout of a .puz file: its parts as stored, and the checksums over them.
namespace cwh::puz {

inline constexpr const char* formatId = "puz";

inline constexpr char blockByte = '.';
/// A block in a diagramless; elsewhere a void.
inline constexpr char hiddenByte = ':';
inline constexpr char emptyByte = '-';
/// The placeholder in the solution where there is no letter to store.
inline constexpr char fillerByte = 'X';

inline constexpr std::uint16_t normalType = 0x0001;
inline constexpr std::uint16_t diagramlessBit = 0x0400;
inline constexpr std::uint16_t answersAbsentBit = 0x0002;
inline constexpr std::uint16_t answersLockedBit = 0x0004;

inline constexpr std::string_view rebusGridSection = "GRBS";
inline constexpr std::string_view rebusTableSection = "RTBL";
inline constexpr std::string_view timerSection = "LTIM";
inline constexpr std::string_view flagsSection = "GEXT";
inline constexpr std::string_view rebusGuessSection = "RUSR";

inline constexpr std::uint8_t circledFlag = 0x80;
inline constexpr std::uint8_t revealedFlag = 0x40;
inline constexpr std::uint8_t wrongFlag = 0x20;
inline constexpr std::uint8_t wasWrongFlag = 0x10;
inline constexpr std::uint8_t pencilledFlag = 0x08;

struct Section {
    std::string name;
    std::string data;
};

/// Every string holds stored bytes, not decoded text.
struct Container {
    std::string preamble;
    /// Four bytes, of which the last may be anything.
    std::string version{"1.3\0", 4};
    /// The header's two unused fields, which some writers leave junk in.
    std::string shortGap = std::string(2, '\0');
    std::string longGap = std::string(12, '\0');
    std::uint16_t lockChecksum = 0;
    int width = 0;
    int height = 0;
    std::uint16_t type = normalType;
    std::uint16_t answerState = 0;
    std::string solution;
    std::string fill;
    Metadata about;
    std::vector<std::string> clues;
    std::vector<Section> sections;

    bool isDiagramless() const { return (type & diagramlessBit) != 0; }
    bool isUtf8() const { return version >= "2"; }
    /// The first section with that name.
    std::optional<std::string_view> section(std::string_view name) const;
};

std::uint16_t checksum(std::string_view bytes, std::uint16_t sum = 0);

bool holdsMagic(std::string_view bytes);
/// Throws unless both grids are complete; lesser damage adds a warning.
Container unpack(std::string_view bytes, QStringList& warnings);
std::string pack(const Container& file);
/// None unless the puzzle came from a .puz file.
std::optional<Container> unpackOrigin(const Puzzle& puzzle);

} // namespace cwh::puz
