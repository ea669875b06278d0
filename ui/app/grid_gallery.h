#pragma once

#include "app/grid_picture.h"

#include <QListWidget>

namespace cwh {

/// Captioned thumbnails to choose from. They grow with the view, which shows two rows of them.
class GridGallery : public QListWidget {
public:
    explicit GridGallery(QWidget* parent);

    void setColumns(int columns) { columns_ = columns; }
    /// Replaces the tile at `index`, or adds one if that is count(). The first is selected.
    void setTile(int index, GridPicture picture, const QString& caption);
    const GridPicture& picture(int index) const { return pictures_.at(index); }
    QSize tileSize() const;

private:
    int columns_ = 1;
    /// Any beyond count() are stale.
    std::vector<GridPicture> pictures_;
};

} // namespace cwh
