#pragma once

#include "model/document.h"

class QAction;

namespace cwh {

/// Enables the Crossword tab's actions only while that tab shows, and in the mode that each is for.
class ModeGate : public QObject {
    Q_OBJECT

public:
    explicit ModeGate(const Document& document);

    /// With no mode, the action is for both.
    QAction* govern(QAction* action, std::optional<Mode> onlyIn = {});
    void setTabShowing(bool showing);

private:
    void refresh();

    const Document& document_;
    std::vector<std::pair<QAction*, std::optional<Mode>>> governed_;
    bool tabShowing_ = true;
};

} // namespace cwh
