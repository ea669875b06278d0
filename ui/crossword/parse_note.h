#pragma once

#include "model/workspace.h"

#include <QLabel>
#include <QTimer>

namespace cwh {

/// Says how the clue that a setter is writing parses.
class ParseNote : public QLabel {
    Q_OBJECT

public:
    explicit ParseNote(Workspace& workspace);

    /// The clue is plain text and the answer a grid form; either may be empty. While only the clue changes,
    /// the note waits for a pause in the typing.
    void follow(const std::string& clue, const std::string& answer);

private:
    void parse();
    void say(const QString& text, bool isComplete = false);

    Workspace& workspace_;
    Job parsing_;
    QTimer pause_;
    std::string clue_;
    std::string answer_;
};

} // namespace cwh
