#pragma once

#include "layout/build_puzzle.h"

#include <QWidget>

namespace cwh {

/// One way to start a puzzle: a tab of the New dialog.
class NewPage : public QWidget {
    Q_OBJECT

public:
    virtual bool hasChoice() const = 0;
    virtual BuiltPuzzle chosen() const = 0;

signals:
    void choiceChanged();
    /// The user has double-clicked the choice.
    void confirmed();
};

} // namespace cwh
