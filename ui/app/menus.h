#pragma once

#include "kit/actions.h"

namespace cwh {

/// The menu bar's menus, for each group of actions to add its own to.
struct Menus {
    QMenu* file;
    QMenu* edit;
    QMenu* grid;
    QMenu* solve;
    QMenu* logic;
    QMenu* view;
    QMenu* help;
};

} // namespace cwh
