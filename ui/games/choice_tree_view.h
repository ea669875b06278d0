#pragma once

#include <QWidget>

namespace cwh {

/// One state in a traversal of the tree of subsets or permutations.
struct ChoiceScene {
    QStringList items;
    bool permuting = false;
    /// The branch taken at each depth.
    std::vector<int> path;
    bool solved = false;
};

/// The choice tree with the path so far. A tree too wide to draw whole shows the path and its siblings.
class ChoiceTreeView : public QWidget {
    Q_OBJECT

public:
    ChoiceTreeView();

    void present(ChoiceScene scene);
    QSize minimumSizeHint() const override { return {300, 240}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    ChoiceScene scene_;
};

} // namespace cwh
