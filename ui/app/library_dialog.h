#pragma once

#include "app/file_drop.h"
#include "model/library_model.h"
#include "services/services.h"

#include <QDialog>

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace cwh {

class LibraryTable;
class StatusBar;

/// Lists the library, adds to it and removes from it. It is accepted when the user chooses a puzzle to open.
class LibraryDialog : public QDialog {
    Q_OBJECT

public:
    LibraryDialog(WindowServices& services, QWidget* parent);

    /// Says what was added, and lists what was passed over.
    void showReport(const AddReport& report);
    const LibraryRow& chosen() const { return chosen_; }
    void done(int result) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QHBoxLayout* buildFilters();
    QWidget* buildNotice();
    QHBoxLayout* buildButtons();
    void showNotice(const QString& headline, const char* role, const QStringList& lines = {});
    void reload();
    void showListing(LibraryListing listing);
    void applyFilter();
    void followSelection();
    void addFiles();
    void addFolder();
    void add(const QStringList& paths);
    void openSelected();
    bool locate(LibraryRow& row);
    void removeSelected();

    WindowServices& services_;
    LibraryModel model_;
    LibraryRow chosen_;
    Job listing_;
    FileDrop drop_{this};
    LibraryTable* table_;
    QLineEdit* filter_;
    StatusBar* status_;
    /// All, then one for each LibraryRow::Stage.
    QList<QAction*> stages_;
    QWidget* notice_ = nullptr;
    QLabel* headline_ = nullptr;
    QPlainTextEdit* details_ = nullptr;
    QPushButton* remove_ = nullptr;
    QPushButton* open_ = nullptr;
};

} // namespace cwh
