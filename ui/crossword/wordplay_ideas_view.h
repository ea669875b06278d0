#pragma once

#include "cryptic/ideas/wordplay_ideas.h"
#include "model/workspace.h"

#include <QTextBrowser>

namespace cwh {

/// The ways in which a cryptic clue could build an answer, a paragraph for each kind.
class WordplayIdeasView : public QTextBrowser {
    Q_OBJECT

public:
    explicit WordplayIdeasView(Workspace& workspace);

    /// The answer in words: "ICE CREAM". Empty if there is no finished answer.
    void offerFor(const std::string& spelling);

protected:
    void changeEvent(QEvent* event) override;

private:
    void search();
    void showIdeas(std::vector<WordplayIdea> ideas, const QString& ifNone);
    void draw();

    Workspace& workspace_;
    Job searching_;
    std::string spelling_;
    std::vector<WordplayIdea> ideas_;
};

} // namespace cwh
