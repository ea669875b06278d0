#pragma once

#include <QListWidget>

#include <functional>

namespace cwh {

/// A list of word-wrapped rows, each of which runs an action on a click or Enter.
class ActionList : public QListWidget {
    Q_OBJECT

public:
    ActionList(const char* name, const QString& accessibleName);

    void add(const QString& text, std::function<void()> action);
    void removeAll();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void run(int index);

    std::vector<std::function<void()>> actions_;
};

} // namespace cwh
