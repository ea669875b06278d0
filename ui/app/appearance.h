#pragma once

#include "app/desktop_scheme.h"
#include "services/preferences.h"

namespace cwh {

/// Keeps the application's theme in sync with the preference or, if there is none, with the desktop.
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
