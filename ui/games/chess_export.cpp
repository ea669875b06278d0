#include "games/chess_export.h"

#include "formats/files.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QSvgGenerator>

namespace cwh {

void saveChessboard(const ChessScene& scene, const QString& path) {
    const QRect page(0, 0, 640, 640);
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        painter.fillRect(page, Qt::white);
        const ChessGeometry geometry(static_cast<int>(scene.queens.size()), page.adjusted(10, 10, -10, -10),
                                     true);
        paintChessboard(painter, scene, geometry, Theme::light());
    };
    QBuffer bytes;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&bytes);
        drawing.setViewBox(page);
        paintOn(drawing);
    } else {
        constexpr int sharpness = 2;
        QImage image(page.size() * sharpness, QImage::Format_RGB32);
        image.setDevicePixelRatio(sharpness);
        paintOn(image);
        image.save(&bytes, "PNG");
    }
    writeFile(path, bytes.data());
}

} // namespace cwh
