#pragma once

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace cwh {

/// What the solver panel's boxes ask for.
struct SearchText {
    /// Empty if there is none.
    QString pattern;
    /// From the meaning box, or after a colon in the pattern box; may be empty.
    QString meaning;
    /// The pattern is that of the selected entry.
    bool fitsEntry = false;
    /// The user wrote some of it; otherwise it only follows the cursor.
    bool isTyped = false;
    /// The meaning chooses the words, rather than only ordering the pattern's matches.
    bool isByMeaning = false;
};

/// The pattern and meaning boxes. The pattern follows the selected entry until the user types one, and steps
/// aside while there is a meaning.
class SearchFields : public QWidget {
    Q_OBJECT

public:
    SearchFields();

    SearchText text() const;
    /// Replaces a typed pattern. Both are empty if no entry is selected.
    void followEntry(const QString& name, const QString& pattern);
    /// Forgets what was typed.
    void reset();
    /// Puts the pattern in the box, as if it were typed.
    void typePattern(const QString& pattern);
    /// Shown in the meaning box while that is empty.
    void showClue(const QString& clue);
    void focusPattern();
    void focusMeaning();

signals:
    void edited();
    /// An arrow or page key asks to move through the matches.
    void stepped(int rows);
    void entered();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool hasMeaning() const;
    void refresh();

    QLineEdit* pattern_;
    QLineEdit* meaning_;
    QCheckBox* limit_;
    QString entryPattern_;
    bool patternIsTyped_ = false;
};

} // namespace cwh
