#pragma once

#include "model/library_model.h"
#include "services/services.h"

class QMenu;

namespace cwh {

class LibraryDialog;

/// File ▸ Library, and the news of what was added while it was closed.
class LibraryActions : public QObject {
    Q_OBJECT

public:
    LibraryActions(WindowServices& services, QMenu* menu, QWidget* window);

signals:
    /// Emitted before the view opens, and after it closes.
    void showing(bool on);
    void chosen(const LibraryRow& row);

private:
    void show();
    void report(const AddReport& report);

    WindowServices& services_;
    QWidget* window_;
    LibraryDialog* dialog_ = nullptr;
    /// It lists files that were passed over, and waits for the view to open.
    std::optional<AddReport> unseen_;
};

} // namespace cwh
