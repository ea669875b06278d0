#include "app/appearance.h"

#include "kit/theme.h"

namespace cwh {

// Until a theme is applied, the application's palette is the desktop's.
AppearanceKeeper::AppearanceKeeper(const Preferences& preferences)
    : preferences_(preferences),
      desktopIsDark_(&Theme::current() == &Theme::dark() ||
                     qEnvironmentVariable("GTK_THEME").contains("dark", Qt::CaseInsensitive)) {
    preferences.watch(setting::appearance, this, [this] { apply(); });
    apply();
}

void AppearanceKeeper::apply() {
    const Appearance wanted = preferences_.get(setting::appearance);
    const bool dark = wanted == Appearance::Desktop ? desktopIsDark_ : wanted == Appearance::Dark;
    applyTheme(dark ? Theme::dark() : Theme::light());
}

} // namespace cwh
