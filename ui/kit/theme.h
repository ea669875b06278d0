#pragma once

#include <QColor>
#include <QFont>

namespace cwh {

/// The window's colours, by role.
struct Theme {
    QColor canvas;
    QColor surface;
    QColor raised;
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor accentWash;
    QColor good;
    QColor bad;
    QColor cell;
    QColor block;
    QColor line;
    QColor frame;
    QColor cursor;
    QColor entry;

    static const Theme& light();
    static const Theme& dark();
    /// The one that applyTheme() last set.
    static const Theme& current();
};

/// Sets the application's style, palette and style sheet.
void applyTheme(const Theme& theme);

/// Linear interpolation: a `share` of 0 gives `from`, and 1 gives `to`.
QColor mixed(const QColor& from, const QColor& to, float share);
/// Works whether the font's size is in points or in pixels.
QFont scaled(QFont font, double factor, QFont::Weight weight = QFont::Normal);
QFont withPixelSize(QFont font, double pixels, QFont::Weight weight = QFont::Normal);

} // namespace cwh
