#pragma once

#include <QPageSize>

#include <cstdint>

namespace cwh {

/// Which letters the grid shows. The numeric values of these enums are stored in users' settings.
enum class Show : std::uint8_t { Blank, Progress, Solved };
enum class Paper : std::uint8_t { A4, Letter };
enum class PageLayout : std::uint8_t { Newspaper, Manuscript, Worksheet };

/// Letter where the locale's country uses it, else A4.
Paper localPaper();
QPageSize pageSizeOf(Paper paper);

struct PrintOptions {
    Show show = Show::Blank;
    Paper paper = localPaper();
    /// Grey blocks and paler shading.
    bool saveInk = false;
    bool gridOnly = false;
    /// `show` and `gridOnly` are for a newspaper only.
    PageLayout layout = PageLayout::Newspaper;
    /// On a worksheet. One with no clues always has a word bank.
    bool wordBank = false;
    /// The lines at the top of a manuscript: name, address and email.
    QString address;
};

} // namespace cwh
