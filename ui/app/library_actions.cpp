#include "app/library_actions.h"

#include "app/library_dialog.h"
#include "kit/actions.h"
#include "model/library_wording.h"

namespace cwh {

LibraryActions::LibraryActions(WindowServices& services, QMenu* menu, QWidget* window)
    : QObject(window), services_(services), window_(window) {
    addCommand(menu, {"library", tr("&Library…"), tr("Ctrl+J")}, [this] { show(); });
    connect(&services.library, &LibraryService::added, this, &LibraryActions::report);
}

void LibraryActions::show() {
    emit showing(true);
    LibraryDialog dialog(services_, window_);
    if (const std::optional<AddReport> waiting = std::exchange(unseen_, std::nullopt))
        dialog.showReport(*waiting);
    dialog_ = &dialog;
    const bool accepted = dialog.exec() == QDialog::Accepted;
    dialog_ = nullptr;
    emit showing(false);
    if (accepted)
        emit chosen(dialog.chosen());
}

void LibraryActions::report(const AddReport& report) {
    const QString summary = LibraryWording::summary(report);
    const QStringList skipped = LibraryWording::skipped(report);
    if (dialog_) {
        dialog_->showReport(report);
    } else if (skipped.isEmpty()) {
        emit services_.notices.informed(summary);
    } else {
        unseen_ = report;
        emit services_.notices.warned(
            summary + '\n' + (skipped.size() == 1 ? skipped.first() : tr("File ▸ Library lists them.")));
    }
}

} // namespace cwh
