#pragma once

#include "model/hint_session.h"

#include <QWidget>

class QGridLayout;
class QPushButton;
class QTextBrowser;

namespace cwh {

struct HintChoice {
    HintStep step;
    const char* name;
    /// The button's text, then the menu item's.
    QString label;
    QString question;
};

/// A button for each hint step, above the hints given so far for the selected entry.
class HintPanel : public QWidget {
    Q_OBJECT

public:
    explicit HintPanel(HintSession& session);

    static std::vector<HintChoice> choices();

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Shows the steps that suit the puzzle's clues, with room for what they say.
    void followStyle();
    void refresh();

    HintSession& session_;
    QGridLayout* buttons_;
    std::vector<std::pair<HintStep, QPushButton*>> stepButtons_;
    QTextBrowser* told_;
};

} // namespace cwh
