#pragma once

#include "app/desktop_scheme.h"
#include "services/preferences.h"

namespace cwh {

/// Keeps the application's theme as the preference, or else the desktop, has it.
class AppearanceKeeper : public QObject {
    Q_OBJECT

public:
    explicit AppearanceKeeper(const Preferences& preferences);

private:
    void apply();

    const Preferences& preferences_;
    DesktopScheme desktop_;
};

} // namespace cwh
