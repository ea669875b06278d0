#pragma once

#include "model/explanation_wording.h"
#include "model/workspace.h"

#include <QTextBrowser>

namespace cwh {

/// Explains the selected entry from the letters that show in it. It follows the cursor, unless that could
/// spoil the puzzle.
class WhyPanel : public QTextBrowser {
    Q_OBJECT

public:
    explicit WhyPanel(Workspace& workspace);

    static QKeySequence shortcut();
    /// The user has asked about the selected entry.
    void ask();

protected:
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Question {
        QString entry;
        std::string clue;
        /// Empty unless the entry is full.
        std::string letters;
        bool operator==(const Question&) const = default;
    };

    Question selectedQuestion() const;
    bool wouldSpoil() const;
    void follow();
    void refresh();
    void explain();
    void present(const EntryExplanation& explanation);
    /// Shows a remark in place of an explanation.
    void say(const QString& remark);

    Workspace& workspace_;
    Job job_;
    Question question_;
    bool isAsked_ = false;
};

} // namespace cwh
