#pragma once

#include "kit/picture_view.h"
#include "model/workspace.h"
#include "scan/page_reading.h"

namespace cwh {

/// The picture that the open puzzle was read from, with the selected entry marked, for copying one's letters.
class PicturePanel : public PictureView {
    Q_OBJECT

public:
    explicit PicturePanel(Workspace& workspace);

    /// Until another puzzle opens.
    void keep(const QImage& picture, const GridFrame& frame);

signals:
    void availabilityChanged(bool hasPicture);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followCursor();

    const Workspace& workspace_;
    GridFrame frame_;
};

} // namespace cwh
