#include "app/appearance.h"

#include "kit/theme.h"

namespace cwh {

AppearanceKeeper::AppearanceKeeper(const Preferences& preferences) : preferences_(preferences) {
    connect(&desktop_, &DesktopScheme::changed, this, &AppearanceKeeper::apply);
    preferences.watch(setting::appearance, this, [this] { apply(); });
    apply();
}

void AppearanceKeeper::apply() {
    const Appearance wanted = preferences_.get(setting::appearance);
    const bool dark = wanted == Appearance::Desktop ? desktop_.isDark() : wanted == Appearance::Dark;
    applyTheme(dark ? Theme::dark() : Theme::light());
}

} // namespace cwh
