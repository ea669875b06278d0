#include "model/workspace.h"

#include "model/board_wording.h"
#include "solving/spoilers.h"

namespace cwh {

Workspace::Workspace(Services& shared) : WindowServices(shared) {
    QObject::connect(&document, &Document::warned, &notices, &Notices::warned);
    QObject::connect(&document, &Document::cluesFollowed, &notices, [this](const ClueChanges& changes) {
        if (const QString text = BoardWording::clueChanges(changes); !text.isEmpty())
            emit notices.warned(text);
    });
    QObject::connect(&document, &Document::changed, &notices, [this, last = Language()]() mutable {
        if (std::exchange(last, language()) != language())
            QMetaObject::invokeMethod(&lexicon, &Lexicon::changed, Qt::QueuedConnection);
    });
}

bool Workspace::guardsAnswers() const {
    return document.mode() == Mode::Solve && !preferences.get(setting::alwaysShowMatches) &&
           canBeSpoiled(document.puzzle());
}

} // namespace cwh
