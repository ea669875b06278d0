#pragma once

#include "scan/scanner.h"

#include <functional>
#include <vector>

class QMimeData;

namespace cwh {

/// Fetches a picture's bytes. It may be slow and may throw, so it is called in a job.
using PictureSource = std::function<PictureFile()>;
using PictureSources = std::vector<PictureSource>;

/// Empty unless every path is that of a picture or a PDF.
PictureSources picturesAt(const QStringList& paths);
/// The files or the image that the clipboard or a drag holds. Empty if it holds anything else.
PictureSources picturesIn(const QMimeData* data);
/// Whether it holds an image, other than one that only renders the text that comes with it.
bool holdsImage(const QMimeData& data);
QStringList localPathsIn(const QMimeData& data);
/// For a file dialog, such as "*.pdf". Empty if this build cannot scan.
QStringList pictureGlobs();

} // namespace cwh
