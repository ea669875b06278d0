#include "kit/theme.h"

#include <QApplication>
#include <QPalette>
#include <QResource>

// Resources in a static library are linked only if initialised from outside any namespace.
static void linkKitResources() {
    Q_INIT_RESOURCE(kit);
}

namespace cwh {
namespace {

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.raised, theme.canvas);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, mixed(theme.muted, theme.surface, 0.4F));
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.raised);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QString sheet = QString::fromUtf8(QResource(":/style.qss").uncompressedData());
    const std::initializer_list<std::pair<const char*, QColor>> colours = {
        {"@canvas", theme.canvas},   {"@surface", theme.surface},
        {"@raised", theme.raised},   {"@border", theme.border},
        {"@text", theme.text},       {"@muted", theme.muted},
        {"@accent", theme.accent},   {"@onAccent", theme.onAccent},
        {"@wash", theme.accentWash}, {"@good", theme.good},
        {"@bad", theme.bad},         {"@faint", mixed(theme.muted, theme.surface, 0.5F)}};
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

const Theme& Theme::light() {
    static const Theme theme{.canvas = 0xF3F2EE,
                             .surface = 0xFFFFFF,
                             .raised = 0xF0EFEA,
                             .border = 0xDDDBD3,
                             .text = 0x1E2230,
                             .muted = 0x676C7A,
                             .accent = 0x2F5FD0,
                             .onAccent = 0xFFFFFF,
                             .accentWash = 0xE2EBFD,
                             .good = 0x1B7F4B,
                             .bad = 0xC4302B,
                             .cell = 0xFFFFFF,
                             .block = 0x252A3A,
                             .line = 0x9A9EAA,
                             .frame = 0x252A3A,
                             .cursor = 0xFFD95E,
                             .entry = 0xD3E2FD};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.canvas = 0x16181F,
                             .surface = 0x20232D,
                             .raised = 0x2C303D,
                             .border = 0x363B4A,
                             .text = 0xECEEF4,
                             .muted = 0x9EA5B6,
                             .accent = 0x86ABFF,
                             .onAccent = 0x10141F,
                             .accentWash = 0x2A3759,
                             .good = 0x62D098,
                             .bad = 0xFF8A80,
                             .cell = 0x3A3F4F,
                             .block = 0x0C0D12,
                             .line = 0x14161C,
                             .frame = 0x7C8498,
                             .cursor = 0x7D6414,
                             .entry = 0x364D80};
    return theme;
}

const Theme& Theme::current() {
    return QApplication::palette().color(QPalette::Window).lightnessF() < 0.5F ? dark() : light();
}

void applyTheme(const Theme& theme) {
    linkKitResources();
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
}

QColor mixed(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QFont scaled(QFont font, double factor, QFont::Weight weight) {
    if (font.pixelSize() > 0)
        return withPixelSize(font, font.pixelSize() * factor, weight);
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

QFont withPixelSize(QFont font, double pixels, QFont::Weight weight) {
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

} // namespace cwh
