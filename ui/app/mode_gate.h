#pragma once

#include "model/document.h"

class QAction;

namespace cwh {

/// Enables each of the Crossword tab's actions only while that tab is showing and in the action's mode.
class ModeGate : public QObject {
    Q_OBJECT

public:
    explicit ModeGate(const Document& document);

    /// Without `onlyIn`, the action is enabled in both modes.
    QAction* govern(QAction* action, std::optional<Mode> onlyIn = {});
    void setTabShowing(bool showing);

private:
    void refresh();

    const Document& document_;
    std::vector<std::pair<QAction*, std::optional<Mode>>> governed_;
    bool tabShowing_ = true;
};

} // namespace cwh
