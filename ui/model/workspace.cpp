#include "model/workspace.h"

namespace cwh {

Workspace::Workspace(Services& shared) : WindowServices(shared) {
    QObject::connect(&document, &Document::warned, &notices, &Notices::warned);
}

} // namespace cwh
