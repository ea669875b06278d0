#include "review/picture_pane.h"

#include "kit/actions.h"
#include "kit/widgets.h"
#include "model/frame_geometry.h"
#include "review/frame_editor.h"
#include "review/scan_review.h"

#include <QSpinBox>

namespace cwh {
namespace {

QSpinBox* makeCountBox(const char* name, const QString& accessibleName) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setToolTip(accessibleName);
    box->setKeyboardTracking(false);
    return box;
}

/// Leaves the box alone if it has that value, since the user may be typing another.
void showCount(QSpinBox* box, int least, int most, int value) {
    const QSignalBlocker quiet(box);
    if (box->minimum() != least || box->maximum() != most)
        box->setRange(least, most);
    if (box->value() != value)
        box->setValue(value);
}

} // namespace

PicturePane::PicturePane(ScanReview& review)
    : review_(review), editor_(new FrameEditor),
      wholePage_(dress(new QAction(this), {"wholePage", tr("Show the Whole Page"), tr("Ctrl+0")})),
      page_(makeCountBox("scanPage", tr("Page"))), columns_(makeCountBox("scanColumns", tr("Columns"))),
      rows_(makeCountBox("scanRows", tr("Rows"))), size_(buildSize()) {
    setRole(this, "card");
    setFocusProxy(editor_);
    QAction* turn = dress(new QAction(this), {"turn", tr("Turn the Picture"), tr("Ctrl+R")});
    wholePage_->setCheckable(true);
    page_->setPrefix(tr("Page "));

    auto* tools = new QHBoxLayout;
    tools->setSpacing(2);
    tools->addWidget(size_);
    tools->addStretch();
    tools->addWidget(page_);
    tools->addWidget(makeToolButton(turn));
    tools->addWidget(makeToolButton(wholePage_));
    auto* column = new QVBoxLayout(this);
    column->addLayout(tools);
    column->addWidget(editor_, 1);

    connect(turn, &QAction::triggered, &review, &ScanReview::turn);
    connect(wholePage_, &QAction::triggered, this, &PicturePane::zoom);
    connect(page_, &QSpinBox::valueChanged, &review, &ScanReview::choosePage);
    connect(editor_, &FrameEditor::cornersMoved, &review, &ScanReview::placeCorners);
    connect(editor_, &FrameEditor::frameDrawn, this, [this] {
        wholePage_->setChecked(false);
        zoom();
    });
    connect(&review, &ScanReview::changed, this, &PicturePane::refresh);
    refresh();
}

void PicturePane::highlight(std::span<const Position> cells) {
    const std::optional<GridFrame> frame = review_.scan().frame();
    editor_->highlight(frame ? areaOfCells(*frame, cells) : QPainterPath());
}

QWidget* PicturePane::buildSize() {
    auto* size = new QWidget;
    auto* row = new QHBoxLayout(size);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(columns_);
    row->addWidget(makeLabel(QStringLiteral("×"), "muted"));
    row->addWidget(rows_);
    for (QSpinBox* side : {columns_, rows_}) {
        side->setSpecialValueText(QStringLiteral("?"));
        connect(side, &QSpinBox::valueChanged, this, [this](int cells) {
            // Asking for one side to be found again asks for both.
            review_.setSize(cells == 0 ? QSize(0, 0) : QSize(columns_->value(), rows_->value()));
        });
    }
    return size;
}

void PicturePane::refresh() {
    const PictureScan& scan = review_.scan();
    const GridFrame frame = review_.frame();
    const bool hasCorners = review_.subject() != Subject::Clues;
    editor_->setFrame(hasCorners ? std::optional(frame) : std::nullopt);
    if (editor_->picture().cacheKey() != scan.picture.cacheKey()) {
        editor_->setPicture(scan.picture);
        wholePage_->setChecked(!scan.frame());
        zoom();
    }
    findChild<QToolButton*>(wholePage_->objectName())->setVisible(hasCorners);
    size_->setVisible(review_.subject() == Subject::Crossword);
    showCount(columns_, 0, Grid::maxSide, frame.width);
    showCount(rows_, 0, Grid::maxSide, frame.height);
    const int pageCount = scan.pages.front().pageCount;
    page_->setVisible(pageCount > 1);
    showCount(page_, 1, pageCount, review_.request().page.value_or(1));
}

void PicturePane::zoom() {
    constexpr double margin = 0.02;
    if (wholePage_->isChecked())
        editor_->showArea(surroundingsOf(QRectF(editor_->picture().rect()), margin));
    else
        editor_->zoomToFrame();
}

} // namespace cwh
