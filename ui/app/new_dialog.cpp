#include "app/new_dialog.h"

#include "app/patterns_page.h"
#include "app/words_page.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTabWidget>
#include <QVBoxLayout>

namespace cwh {
namespace {

class NewDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(NewDialog)

public:
    NewDialog(Workspace& workspace, QString& typedWords, QWidget* parent) : QDialog(parent) {
        setObjectName("NewDialog");
        setWindowTitle(tr("New Puzzle"));
        pages_->setObjectName("newPages");
        buttons_->button(QDialogButtonBox::Ok)->setText(tr("Create"));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(18, 6, 18, 18);
        column->setSpacing(10);
        column->addWidget(pages_);
        column->addWidget(buttons_);
        addPage(makePatternsPage(workspace), tr("&Empty Grid"));
        addPage(makeWordsPage(workspace, typedWords), tr("From My &Words"));
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(pages_, &QTabWidget::currentChanged, this, &NewDialog::enterPage);
        resize(990, 590);
        enterPage();
    }

    NewPage& page() const { return *static_cast<NewPage*>(pages_->currentWidget()); }

private:
    void addPage(NewPage* added, const QString& title) {
        pages_->addTab(added, title);
        connect(added, &NewPage::choiceChanged, this, &NewDialog::followChoice);
        connect(added, &NewPage::confirmed, buttons_->button(QDialogButtonBox::Ok), &QPushButton::click);
    }

    void enterPage() {
        if (!pages_->tabBar()->hasFocus())
            page().setFocus();
        followChoice();
    }

    void followChoice() { buttons_->button(QDialogButtonBox::Ok)->setEnabled(page().hasChoice()); }

    QTabWidget* pages_ = new QTabWidget;
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

std::optional<BuiltPuzzle> runNewDialog(Workspace& workspace, QString& typedWords, QWidget* parent) {
    NewDialog dialog(workspace, typedWords, parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.page().chosen()) : std::nullopt;
}

} // namespace cwh
