#include "app/mode_gate.h"

#include <QAction>

namespace cwh {

ModeGate::ModeGate(const Document& document) : document_(document) {
    connect(&document, &Document::changed, this, &ModeGate::refresh);
}

QAction* ModeGate::govern(QAction* action, std::optional<Mode> onlyIn) {
    governed_.emplace_back(action, onlyIn);
    refresh();
    return action;
}

void ModeGate::setTabShowing(bool showing) {
    tabShowing_ = showing;
    refresh();
}

void ModeGate::refresh() {
    const Mode mode = document_.mode();
    for (const auto& [action, onlyIn] : governed_)
        action->setEnabled(tabShowing_ && onlyIn.value_or(mode) == mode);
}

} // namespace cwh
