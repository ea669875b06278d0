#pragma once

#include "recall/earlier_clues.h"

#include <QWidget>

class QLabel;

namespace cwh {

class ActionList;

/// The clues that the library has for an answer, with their dates.
class EarlierCluesList : public QWidget {
    Q_OBJECT

public:
    EarlierCluesList();

    void list(const std::vector<EarlierClue>& clues);

signals:
    void chosen(const QString& clue);

private:
    QLabel* title_;
    ActionList* list_;
    std::vector<EarlierClue> listed_;
};

} // namespace cwh
