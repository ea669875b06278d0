#pragma once

#include "games/queens_panel.h"
#include "games/solutions_model.h"

class QCheckBox;
class QLabel;
class QSpinBox;
class QToolButton;

namespace cwh {

/// Goes through the solutions by number.
class QueensBrowser : public QueensPanel {
    Q_OBJECT

public:
    explicit QueensBrowser(JobRunner& jobs);

    SolutionsModel* solutions() const { return solutions_; }
    bool wantsGallery() const;
    /// Shows that solution on the main board.
    void open(int number);

    void activate(int size) override;
    void deactivate() override;

signals:
    void galleryToggled();

private:
    QToolButton* addMove(const char* name, const QString& text, const std::function<std::uint64_t()>& target);
    void present(std::uint64_t number, const Queens& queens);
    void describe();

    Job largeJob_;
    SolutionsModel* solutions_;
    QWidget* controls_;
    QSpinBox* number_;
    QCheckBox* unique_;
    QCheckBox* gallery_;
    QLabel* caption_;
    int size_ = 0;
    std::uint64_t shown_ = 0;
};

} // namespace cwh
