#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

// Small shared widgets. resources/style.qss styles them by their `role`.
namespace cwh {

/// Restyles a widget that may be showing already.
void setRole(QWidget* widget, const char* role);

/// A layout for `owner` that adds no margin.
QVBoxLayout* makeColumn(QWidget* owner);
/// A rounded panel.
QFrame* makeCard(QWidget* parent = nullptr);
/// Always plain text, so that text from a puzzle or a word list is never parsed as markup.
QLabel* makeLabel(const QString& text, const char* role = "");
/// A plain label that wraps, and takes whatever width it is given.
QLabel* makeParagraph(const QString& text = {}, const char* role = "");
QPushButton* makeButton(const QString& text, const char* name, const char* role = "");
QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// Mutually exclusive checkable actions, from names and texts. The first starts checked.
QList<QAction*> makeChoices(QObject* owner, std::initializer_list<std::pair<const char*, QString>> choices);
/// A row of joined buttons for mutually exclusive actions.
QWidget* makeSegments(const QList<QAction*>& actions);
/// A thin line between the parts of a card.
QWidget* makeRule();
/// A thin vertical line between groups of tools.
QWidget* makeDivider();

} // namespace cwh
