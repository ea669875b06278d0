#pragma once

#include <QWidget>

namespace cwh {

/// A small row of labelled bars. Counts appear above them if there is room, and always in a tool tip.
class BarChart : public QWidget {
    Q_OBJECT

public:
    struct Bar {
        QString label;
        int count = 0;
    };

    BarChart(const char* name, const QString& accessibleName);

    void setBars(std::vector<Bar> bars);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    double pitch() const;

    std::vector<Bar> bars_;
};

} // namespace cwh
