#include "crossword/clue_delegate.h"

#include "kit/theme.h"
#include "model/clue_model.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QPainter>

namespace cwh {
namespace {

constexpr int cluePadding = 5;

int clueIndent(const QStyleOptionViewItem& option, const QModelIndex& index) {
    const int lastNumber =
        index.siblingAtRow(index.model()->rowCount() - 1).data(ClueModel::NumberRole).toInt();
    const auto digits = std::max<qsizetype>(2, QString::number(lastNumber).size());
    const QFontMetrics bold(scaled(option.font, 1, QFont::Bold));
    return std::max(option.fontMetrics.horizontalAdvance(QString(digits + 1, '0')),
                    bold.horizontalAdvance(index.data(ClueModel::LabelRole).toString()) + cluePadding) +
           2 * cluePadding;
}

} // namespace

ClueDelegate::ClueDelegate(QAbstractItemView* view, EditorHook editorCreated)
    : RowDelegate(view), view_(view), editorCreated_(std::move(editorCreated)) {}

void ClueDelegate::setCrossing(const QModelIndex& index) {
    crossing_ = index;
    view_->viewport()->update();
}

void ClueDelegate::setRelated(QList<int> rows) {
    related_ = std::move(rows);
    view_->viewport()->update();
}

QSize ClueDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QString markup = index.data(ClueModel::MarkupRole).toString();
    const int room = view_->viewport()->width() - clueIndent(option, index) - cluePadding;
    if (markup.isEmpty())
        return {0, option.fontMetrics.height() + 2 * cluePadding};
    forgetStaleLayouts(option.font);
    int& height = heights_[{markup, room}];
    if (height == 0)
        height = qRound(wrapped({markup, room}, option.font).size().height());
    return {0, height + 2 * cluePadding};
}

void ClueDelegate::forgetStaleLayouts(const QFont& font) const {
    // Not the viewport's width, which changes as the scroll bar comes and goes.
    const std::pair now(font, view_->width());
    if (std::exchange(fontAndWidth_, now) == now)
        return;
    heights_.clear();
    texts_.clear();
}

const QStaticText& ClueDelegate::wrapped(const Wrapping& wrapping, const QFont& font) const {
    if (!texts_.contains(wrapping)) {
        const auto& [markup, width] = wrapping;
        auto* text = new QStaticText(markup);
        text->setTextFormat(markup.contains('<') || markup.contains('&') ? Qt::RichText : Qt::PlainText);
        text->setTextWidth(width);
        text->prepare({}, font);
        texts_.insert(wrapping, text);
    }
    return *texts_.object(wrapping);
}

QWidget* ClueDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                    const QModelIndex& index) const {
    QWidget* editor = RowDelegate::createEditor(parent, option, index);
    editorCreated_(editor, index);
    return editor;
}

void ClueDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& index) const {
    editor->setGeometry(option.rect.adjusted(clueIndent(option, index) - cluePadding, 0, 0, 0));
}

void ClueDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    // The model signals every change to the puzzle, which must not overwrite a half-typed clue.
    if (!static_cast<QLineEdit*>(editor)->isModified())
        RowDelegate::setEditorData(editor, index);
}

void ClueDelegate::paintRow(QPainter& painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const {
    const Theme& theme = Theme::current();
    const QRect inner = option.rect.adjusted(0, cluePadding, -cluePadding, -cluePadding);
    const int indent = clueIndent(option, index);
    const QString markup = index.data(ClueModel::MarkupRole).toString();
    if (related_.contains(index.row())) {
        painter.setPen(QPen(mixed(theme.cursor, theme.text, 0.25F), 1, Qt::DashLine));
        painter.setBrush(mixed(theme.surface, theme.cursor, 0.3F));
        painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
    if (index == crossing_)
        painter.fillRect(QRect(inner.left(), inner.top(), 3, inner.height()), theme.accent);

    painter.setPen(markup.isEmpty() || index.data(ClueModel::DoneRole).toBool() ? theme.muted : theme.text);
    if (markup.isEmpty()) {
        const QString letters = index.data(ClueModel::LettersRole).toString().replace('?', "_ ");
        painter.drawText(inner.adjusted(indent, 0, 0, 0), Qt::AlignLeft,
                         option.fontMetrics.elidedText(letters, Qt::ElideRight, inner.width() - indent));
    } else {
        painter.drawStaticText(inner.topLeft() + QPoint(indent, 0),
                               wrapped({markup, inner.width() - indent}, option.font));
    }
    painter.setFont(scaled(option.font, 1, QFont::Bold));
    painter.drawText(QRect(inner.left(), inner.top(), indent - 2 * cluePadding, inner.height()),
                     Qt::AlignRight, index.data(ClueModel::LabelRole).toString());
}

} // namespace cwh
