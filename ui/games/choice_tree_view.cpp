#include "games/choice_tree_view.h"

#include "kit/theme.h"

#include <QPainter>

namespace cwh {
namespace {

constexpr double narrowestLeaf = 26;

class TreePainter {
public:
    TreePainter(QPainter& painter, const ChoiceScene& scene, const QRectF& area)
        : painter_(painter), scene_(scene), area_(area), depth_(static_cast<int>(scene.items.size())) {
        double leaves = 1;
        for (int level = 0; level < depth_; ++level)
            leaves *= branchesAt(level);
        whole_ = area.width() / leaves >= narrowestLeaf;
    }

    void paint() {
        const QPointF root(area_.center().x(), levelY(0));
        paintChildren(root, area_.left(), area_.width(), 0, true, scene_.items);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(theme_.accent);
        painter_.drawEllipse(root, 7, 7);
    }

private:
    int branchesAt(int level) const { return scene_.permuting ? depth_ - level : 2; }
    double levelHeight() const { return area_.height() / (depth_ + 1); }
    double levelY(int level) const { return area_.top() + (level + 0.5) * levelHeight(); }

    void paintChildren(QPointF parent, double left, double width, int level, bool onPath,
                       const QStringList& unused) {
        if (level == depth_ || (!whole_ && !onPath))
            return;
        const int branches = branchesAt(level);
        const double share = width / branches;
        for (int branch = 0; branch < branches; ++branch) {
            const bool taken = onPath && level < std::ssize(scene_.path) && scene_.path[level] == branch;
            const QPointF centre(left + (branch + 0.5) * share, levelY(level + 1));
            painter_.setPen(taken ? QPen(pathColour(), 3) : QPen(theme_.border, 1.5));
            painter_.drawLine(parent, centre);

            QStringList rest = unused;
            const QString item = rest.takeAt(scene_.permuting ? branch : 0);
            paintChildren(centre, whole_ ? left + branch * share : left, whole_ ? share : width, level + 1,
                          taken, rest);
            paintNode(centre, share, item, taken, !scene_.permuting && branch == 1);
        }
    }

    QColor pathColour() const { return scene_.solved ? theme_.good : theme_.accent; }

    /// An item that is left out is struck through.
    void paintNode(QPointF centre, double room, const QString& item, bool taken, bool leftOut) {
        const double height = std::min({36.0, room - 3, levelHeight() - 6});
        QFont font = withPixelSize(painter_.font(), height * 0.5, taken ? QFont::Bold : QFont::Normal);
        font.setStrikeOut(leftOut);
        painter_.setFont(font);
        const double wanted = painter_.fontMetrics().horizontalAdvance(item) + height / 2;
        QRectF box(0, 0, std::max(height, std::min(wanted, room - 3)), height);
        box.moveCenter(centre);
        painter_.setPen(
            QPen(taken ? pathColour() : theme_.muted, 1.2, leftOut ? Qt::DashLine : Qt::SolidLine));
        painter_.setBrush(taken && !leftOut ? pathColour() : theme_.surface);
        painter_.drawRoundedRect(box, height / 2, height / 2);
        const QColor ink = leftOut ? theme_.muted : theme_.text;
        painter_.setPen(taken && !leftOut ? theme_.onAccent : ink);
        painter_.drawText(
            box, Qt::AlignCenter,
            painter_.fontMetrics().elidedText(item, Qt::ElideRight, static_cast<int>(box.width()) - 2));
    }

    QPainter& painter_;
    const ChoiceScene& scene_;
    const Theme& theme_ = Theme::current();
    QRectF area_;
    int depth_;
    bool whole_ = false;
};

} // namespace

ChoiceTreeView::ChoiceTreeView() {
    setObjectName("choiceTree");
    setAccessibleName(tr("Choice tree"));
}

void ChoiceTreeView::present(ChoiceScene scene) {
    scene_ = std::move(scene);
    update();
}

void ChoiceTreeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    TreePainter(painter, scene_, rect()).paint();
}

} // namespace cwh
