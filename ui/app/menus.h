#pragma once

#include "kit/actions.h"

namespace cwh {

/// The menu bar's menus, to which each group of actions adds its items.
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
