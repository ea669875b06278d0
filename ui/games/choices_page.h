#pragma once

#include "games/logic_page.h"

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace cwh {

class ChoiceSearch;
class ChoiceTreeView;

/// Steps through the subsets or the permutations of items that the user types.
class ChoicesPage : public LogicPage {
    Q_OBJECT

public:
    explicit ChoicesPage(JobRunner& jobs);

    void copy() override;
    void paste() override;
    QList<QAction*> commands() override { return kinds_; }

private:
    bool permuting() const;
    void load();
    void showStep();
    QString sentenceFor(const ChoiceSearch& search) const;
    QString listText(const std::vector<int>& chosen) const;
    void listResults(std::uint64_t count);

    QList<QAction*> kinds_;
    QLineEdit* input_;
    ChoiceTreeView* tree_;
    QLabel* sentence_;
    QPlainTextEdit* results_;
    QStringList items_;
    std::optional<std::uint64_t> listed_;
};

} // namespace cwh
