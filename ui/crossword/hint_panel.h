#pragma once

#include "model/hint_session.h"

#include <QWidget>

class QTextBrowser;

namespace cwh {

struct HintChoice {
    HintStep step;
    const char* name;
    /// For a button, and for a menu.
    QString label;
    QString question;
};

/// A button for each step of a hint, over what has been said of the selected entry.
class HintPanel : public QWidget {
    Q_OBJECT

public:
    explicit HintPanel(HintSession& session);

    static std::vector<HintChoice> choices();

private:
    void refresh();

    HintSession& session_;
    QTextBrowser* told_;
};

} // namespace cwh
