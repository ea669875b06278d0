#pragma once

#include <QDialog>

class QTextBrowser;

namespace cwh {

/// A modeless reference for patterns and keys. Clicking an example searches for it.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    explicit HelpDialog(QWidget* parent);

signals:
    void exampleChosen(const QString& pattern);

protected:
    void showEvent(QShowEvent* event) override;

private:
    static QString patternTable();
    static QString keyTable();

    QTextBrowser* patterns_;
    QTextBrowser* keys_;
};

} // namespace cwh
