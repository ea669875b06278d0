#pragma once

#include <QListWidget>

#include <functional>
#include <optional>

namespace cwh {

/// A list of word-wrapped rows, each of which runs an action on a click or Enter.
class ActionList : public QListWidget {
    Q_OBJECT

public:
    struct Row {
        QString text;
        /// A short number or sign, in a column before the text.
        QString figure;
        /// Paler, after the text.
        QString remark;
        bool isWarning = false;
    };
    enum Role : std::uint16_t { FigureRole = Qt::UserRole, RemarkRole, WarningRole };

    ActionList(const char* name, const QString& accessibleName);

    void add(const QString& text, std::function<void()> action) { add(Row{text}, std::move(action)); }
    void add(const Row& row, std::function<void()> action);
    void removeAll();

signals:
    /// The row that the mouse or the keyboard has come to; none once they leave.
    void pointed(std::optional<int> row);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void point(int row);
    void run(int index);

    std::vector<std::function<void()>> actions_;
};

} // namespace cwh
