#include "model/flaw_notice.h"

#include "model/flaw_wording.h"

namespace cwh {

QString flawNotice(const Workspace& workspace) {
    const Document& document = workspace.document;
    if (document.mode() != Mode::Edit)
        return {};
    const std::vector<Flaw> flaws = lintPuzzle(document.puzzle(), Layer::Answers, workspace.words().active(),
                                               workspace.lexicon.definitions());
    return FlawWording::notice(document.slotMap(), flaws);
}

} // namespace cwh
