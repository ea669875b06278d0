#include "model/picture_source.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImage>
#include <QMimeData>
#include <QUrl>

#include <algorithm>

namespace cwh {
namespace {

PictureSource imageSourceOf(const QMimeData& data) {
    const QString name = QCoreApplication::translate("PictureSource", "the picture");
    // The stored form needs no decoding here, and keeps a photograph's orientation tag.
    for (const char* type : {"image/png", "image/jpeg"})
        if (const QByteArray bytes = data.data(type); !bytes.isEmpty())
            return [name, bytes] { return PictureFile{name, bytes}; };
    return [name, image = qvariant_cast<QImage>(data.imageData())] {
        constexpr int lightCompression = 80;
        QBuffer png;
        image.save(&png, "png", lightCompression);
        return PictureFile{name, png.data()};
    };
}

} // namespace

PictureSources picturesAt(const QStringList& paths) {
    PictureSources pictures;
    if (std::ranges::all_of(paths, isPictureFile))
        for (const QString& path : paths)
            pictures.emplace_back([path] { return readPictureFile(path); });
    return pictures;
}

PictureSources picturesIn(const QMimeData* data) {
    if (!data)
        return {};
    PictureSources pictures = picturesAt(localPathsIn(*data));
    if (pictures.empty() && holdsImage(*data))
        pictures.push_back(imageSourceOf(*data));
    return pictures;
}

bool holdsImage(const QMimeData& data) {
    // A browser offers an image's address as text, while an office program offers a picture of copied text.
    const bool hasImage = data.hasImage() || data.hasFormat("image/png") || data.hasFormat("image/jpeg");
    return hasImage && (data.hasUrls() || data.text().trimmed().isEmpty() || data.text().contains("://"));
}

QStringList localPathsIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

QStringList pictureGlobs() {
    if (!canScan())
        return {};
    return {"*.pdf", "*.jpg", "*.jpeg", "*.png", "*.webp", "*.tif", "*.tiff", "*.bmp", "*.gif"};
}

} // namespace cwh
