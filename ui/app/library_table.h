#pragma once

#include "model/library_model.h"

#include <QSet>
#include <QTreeView>

namespace cwh {

/// The library's rows, each with a small grid. The selection survives reloading.
class LibraryTable : public QTreeView {
    Q_OBJECT

public:
    explicit LibraryTable(LibraryModel& model);

    std::vector<LibraryRow> selectedRows() const;
    void selectFirst();
    /// Sorts by a column in its natural order or, if it is sorted so already, in reverse.
    void sortAgainBy(int column);
    /// What to show while there are no rows.
    void setPlaceholder(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void noteSelection();
    void restoreSelection();

    LibraryModel& model_;
    QString placeholder_;
    QSet<QString> selectedPaths_;
    int currentRow_ = 0;
};

} // namespace cwh
