#pragma once

#include <QColor>
#include <QFont>

namespace cwh {

/// The colours that the window paints with, by what they mean.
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

/// `share` of the way from one colour to the other.
QColor mixed(const QColor& from, const QColor& to, float share);
/// Whichever way the font's size is given.
QFont scaled(QFont font, double factor, QFont::Weight weight = QFont::Normal);
QFont withPixelSize(QFont font, double pixels, QFont::Weight weight = QFont::Normal);

} // namespace cwh
