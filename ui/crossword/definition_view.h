#pragma once

#include "meanings/definitions.h"
#include "recall/past_clues.h"

#include <QWidget>

class QTextBrowser;
class QToolButton;

namespace cwh {

/// A word's senses, cues and earlier clues. Its synonyms lead to their own, and Back retraces the way.
class DefinitionView : public QWidget {
    Q_OBJECT

public:
    DefinitionView();

    /// Starts a new trail at this word. The reason comes before its senses, and the advice after them.
    void define(const QString& spelling, const QString& reason, const QString& advice,
                Definitions definitions, PastClues pastClues);
    /// Shows how to search, in place of a word.
    void clear();
    QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Page {
        QString spelling;
        QString reason;
        QString advice;
        int scrolled = 0;
    };

    void follow(const QUrl& synonym);
    void goBack();
    void showPage();
    QStringList linesFor(const QString& spelling) const;
    QStringList earlierLinesFor(const QString& spelling) const;

    QToolButton* back_;
    QTextBrowser* text_;
    Definitions definitions_;
    PastClues pastClues_;
    /// The last one is showing.
    std::vector<Page> trail_;
};

} // namespace cwh
