#pragma once

#include "model/annotations.h"
#include "model/cursor.h"
#include "services/services.h"

namespace cwh {

/// One open puzzle, with the services that its window's views use. Construction reads nothing from disk.
struct Workspace : WindowServices {
    explicit Workspace(Services& shared);

    Document document;
    Cursor cursor{document};
    Annotations annotations;
    /// Whether guesses are typed in pencil.
    bool pencil = false;
};

} // namespace cwh
