#include "model/workspace.h"

namespace cwh {

Workspace::Workspace() {
    QObject::connect(&jobs, &JobRunner::failed, &notices, &Notices::warned);
    QObject::connect(&lexicon, &Lexicon::warned, &notices, &Notices::warned);
    QObject::connect(&document, &Document::warned, &notices, &Notices::warned);
}

} // namespace cwh
