#include "app/export_target.h"

#include "formats/files.h"
#include "html/web_page.h"

#include <QFileInfo>

#include <algorithm>

namespace cwh {

std::vector<ExportTarget> exportTargets() {
    const auto drawing = [](Medium medium, const QString& name) {
        return ExportTarget{extensionOf(medium), name, extensionOf(medium), medium};
    };
    std::vector<ExportTarget> targets{drawing(Medium::Pdf, QObject::tr("PDF document")),
                                      drawing(Medium::Png, QObject::tr("PNG image")),
                                      drawing(Medium::Svg, QObject::tr("SVG image")),
                                      {"html", QObject::tr("Web page to solve"), "html"}};
    for (const Format& format : formats())
        targets.push_back({format.id, format.name, format.extension, std::nullopt, &format});
    return targets;
}

ExportTarget targetForName(const QString& path, const ExportTarget& chosen) {
    const QString extension = QFileInfo(path).suffix().toLower();
    const Format* format = formatForName(path);
    const std::vector<ExportTarget> targets = exportTargets();
    const auto named =
        std::ranges::find(targets, format ? QString(format->id) : extension, &ExportTarget::id);
    return extension == chosen.extension || named == targets.end() ? chosen : *named;
}

QStringList exportTo(const ExportTarget& target, const Puzzle& puzzle, const PrintOptions& options,
                     const QString& path) {
    if (target.format) {
        savePuzzle(puzzle, path, *target.format);
        return losses(puzzle, *target.format);
    }
    if (target.medium)
        exportDrawing(puzzle, options, path);
    else
        writeFile(path, webPage(puzzle));
    return {};
}

} // namespace cwh
