#pragma once

#include <QPageSize>

#include <cstdint>

namespace cwh {

/// Which letters the grid shows. The numeric values of this enum and of Paper are stored in users' settings.
enum class Show : std::uint8_t { Blank, Progress, Solved };
enum class Paper : std::uint8_t { A4, Letter };

/// Letter where the locale's country uses it, else A4.
Paper localPaper();
QPageSize pageSizeOf(Paper paper);

struct PrintOptions {
    Show show = Show::Blank;
    Paper paper = localPaper();
    /// Grey blocks and paler shading.
    bool saveInk = false;
    bool gridOnly = false;
};

} // namespace cwh
