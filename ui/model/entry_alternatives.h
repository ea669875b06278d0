#pragma once

#include "fill/alternatives.h"
#include "model/fill_session.h"

namespace cwh {

/// The alternatives to the finished entry at the cursor. They are found in the background, and only while
/// they are wanted.
class EntryAlternatives : public QObject {
    Q_OBJECT

public:
    EntryAlternatives(Workspace& workspace, FillSession& session);

    void setWanted(bool wanted);
    /// Shows an alternative's letters on the grid or, with no index, stops doing so.
    void preview(std::optional<int> index);
    /// As one undo step.
    void apply(int index);

    /// The word that they would replace; none unless the cursor is in a finished entry.
    std::optional<std::string> word() const;
    bool isSearching() const { return isSearching_; }
    const Alternatives& result() const { return result_; }

signals:
    void changed();

private:
    std::optional<Slot> finishedSlot() const;
    void search();
    void conclude(Alternatives result);

    Workspace& workspace_;
    FillSession& session_;
    Job job_;
    bool isWanted_ = false;
    bool isSearching_ = false;
    std::optional<Slot> slot_;
    /// The grid that was searched.
    Grid grid_;
    Alternatives result_;
};

} // namespace cwh
