#pragma once

#include "model/document.h"

class QWidget;

namespace cwh {

/// Saves a document, and asks before anything would be lost. Each call returns false if the user cancels or
/// the save fails.
class FileSaver : public QObject {
    Q_OBJECT

public:
    /// `folder` returns the dialog's starting folder for an untitled puzzle.
    FileSaver(Document& document, QWidget* window, std::function<QString()> folder);

    bool save();
    bool saveAs();
    /// Offers to save unsaved work before the puzzle is closed or replaced.
    bool mayLeave();

signals:
    void saved();

private:
    bool saveAs(const Format& preferred);
    bool saveTo(const QString& path, const Format& format);
    bool acceptsLosses(const Format& format);
    bool mayLeaveEdits();
    bool mayLeaveTheRest();

    Document& document_;
    QWidget* window_;
    std::function<QString()> folder_;
};

} // namespace cwh
