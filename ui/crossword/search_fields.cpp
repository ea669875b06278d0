#include "crossword/search_fields.h"

#include "kit/icons.h"
#include "kit/theme.h"
#include "kit/widgets.h"
#include "services/qt_text.h"
#include "words/lookup.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace cwh {

SearchFields::SearchFields() : pattern_(new QLineEdit), meaning_(new QLineEdit), limit_(new QCheckBox) {
    pattern_->setObjectName("pattern");
    pattern_->setAccessibleName(tr("Pattern"));
    pattern_->setFont(scaled(font(), 1.2));
    pattern_->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    pattern_->installEventFilter(this);
    meaning_->setObjectName("meaning");
    meaning_->setAccessibleName(tr("Meaning"));
    meaning_->setToolTip(tr("Find words by a clue or meaning (Ctrl+M)"));
    meaning_->addAction(themedIcon("meaning"), QLineEdit::LeadingPosition);
    meaning_->installEventFilter(this);
    limit_->setObjectName("limitToEntry");
    limit_->setFocusPolicy(Qt::TabFocus);
    limit_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    limit_->installEventFilter(this);

    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(6);
    column->addWidget(pattern_);
    column->addWidget(meaning_);
    column->addWidget(limit_);

    const auto changed = [this] {
        refresh();
        emit edited();
    };
    connect(pattern_, &QLineEdit::textEdited, this, [this, changed] {
        patternIsTyped_ = true;
        changed();
    });
    connect(meaning_, &QLineEdit::textEdited, this, changed);
    connect(limit_, &QCheckBox::clicked, this, [this, changed] {
        patternIsTyped_ = false;
        changed();
    });
    refresh();
}

SearchText SearchFields::text() const {
    const std::string written = pattern_->text().toStdString();
    const Lookup lookup = splitLookup(written);
    const QString pattern = qt(lookup.pattern);
    const bool hasPattern = !pattern.trimmed().isEmpty();
    const QString afterColon = qt(lookup.meaning.value_or(""));
    return {.pattern = hasPattern ? pattern : QString(),
            .meaning = (afterColon + ' ' + meaning_->text()).trimmed(),
            .fitsEntry = hasPattern && pattern.compare(entryPattern_, Qt::CaseInsensitive) == 0,
            .isTyped = patternIsTyped_ || hasMeaning(),
            .isByMeaning = !afterColon.isEmpty() || !hasPattern};
}

void SearchFields::followEntry(const QString& name, const QString& pattern) {
    entryPattern_ = pattern;
    patternIsTyped_ = false;
    limit_->setText(tr("&Only words that fit %1").arg(QString(name).replace('&', "&&")));
    refresh();
}

void SearchFields::reset() {
    meaning_->clear();
    patternIsTyped_ = false;
    refresh();
}

void SearchFields::typePattern(const QString& pattern) {
    meaning_->clear();
    pattern_->setText(pattern);
    patternIsTyped_ = true;
    refresh();
    emit edited();
}

void SearchFields::showClue(const QString& clue) {
    meaning_->setPlaceholderText(clue.isEmpty() ? tr("A clue or meaning") : clue);
}

void SearchFields::focusPattern() {
    pattern_->setFocus();
    pattern_->selectAll();
}

void SearchFields::focusMeaning() {
    meaning_->setFocus();
    meaning_->selectAll();
}

bool SearchFields::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    constexpr int page = 10;
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Down: emit stepped(1); return true;
    case Qt::Key_Up: emit stepped(-1); return true;
    case Qt::Key_PageDown: emit stepped(page); return true;
    case Qt::Key_PageUp: emit stepped(-page); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter: emit entered(); return true;
    default: return false;
    }
}

bool SearchFields::hasMeaning() const {
    return !meaning_->text().trimmed().isEmpty();
}

void SearchFields::refresh() {
    if (patternIsTyped_ || !hasMeaning())
        limit_->setChecked(hasMeaning() && text().fitsEntry);
    if (!patternIsTyped_)
        pattern_->setText(hasMeaning() && !limit_->isChecked() ? QString() : entryPattern_);
    limit_->setVisible(hasMeaning() && !entryPattern_.isEmpty());
    pattern_->setPlaceholderText(hasMeaning() ? tr("Any letters") : tr("?ello   /listen   ?????:bird"));
}

} // namespace cwh
