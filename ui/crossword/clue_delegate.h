#pragma once

#include "kit/row_delegate.h"

#include <QCache>
#include <QStaticText>

#include <functional>

class QAbstractItemView;

namespace cwh {

/// Paints a number and a wrapped clue, or the entry's letters if it has no clue yet.
class ClueDelegate : public RowDelegate {
public:
    using EditorHook = std::function<void(QWidget* editor, const QModelIndex& index)>;

    ClueDelegate(QAbstractItemView* view, EditorHook editorCreated);

    /// Marks the entry that crosses the selected one.
    void setCrossing(const QModelIndex& index);

    /// Tints the rows whose clues refer to the selected one, or that it refers to.
    void setRelated(QList<int> rows);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;

protected:
    void paintRow(QPainter& painter, const QStyleOptionViewItem& option,
                  const QModelIndex& index) const override;

private:
    /// A clue's markup, and the width that it is wrapped to.
    using Wrapping = std::pair<QString, int>;

    void forgetStaleLayouts(const QFont& font) const;
    const QStaticText& wrapped(const Wrapping& wrapping, const QFont& font) const;

    QAbstractItemView* view_;
    EditorHook editorCreated_;
    QPersistentModelIndex crossing_;
    QList<int> related_;
    // Wrapping is slow, and the view asks for a row's size whenever it needs its place. Every height is kept,
    // and enough texts for the rows in view.
    static constexpr int textsKept = 200;
    mutable QHash<Wrapping, int> heights_;
    mutable QCache<Wrapping, QStaticText> texts_{textsKept};
    mutable std::pair<QFont, int> fontAndWidth_;
};

} // namespace cwh
