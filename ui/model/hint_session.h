#pragma once

#include "model/workspace.h"
#include "solving/hint_ladder.h"

namespace cwh {

/// Requests hints for the entry at the cursor, and remembers them.
class HintSession : public QObject {
    Q_OBJECT

public:
    explicit HintSession(Workspace& workspace);

    void ask(HintStep step, IfNotParsed ifNotParsed = IfNotParsed::SaySo);
    /// Requests the next hint step for this entry or, if it is finished, which entry to try next.
    void askForMore();

    bool offers(HintStep step) const { return !isAboutWordplay(step) || workspace_.words().isCryptic(); }
    bool isBusy() const { return job_.isRunning(); }
    /// The hints given for the entry at the cursor, oldest first.
    QStringList told() const;

signals:
    void asked();
    void changed();

private:
    std::optional<SlotKey> entryKey() const;
    void receive(HintStep step, const Hint& hint);
    void markClue();
    void forget();

    Workspace& workspace_;
    Job job_;
    HintLadder ladder_;
    std::map<std::optional<SlotKey>, QStringList> told_;
    /// What the hints so far have pointed to in each clue.
    std::map<std::optional<SlotKey>, MarkedClue> marked_;
};

} // namespace cwh
