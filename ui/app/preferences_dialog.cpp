#include "app/preferences_dialog.h"

#include "ui_preferences_dialog.h"

namespace cwh {

void runPreferencesDialog(Preferences& preferences, QWidget* parent) {
    QDialog dialog(parent);
    Ui::PreferencesDialog form{};
    form.setupUi(&dialog);
    form.appearance->setCurrentIndex(static_cast<int>(preferences.get(setting::appearance)));
    QObject::connect(form.appearance, &QComboBox::activated, &dialog, [&](int index) {
        preferences.set(setting::appearance, static_cast<Appearance>(index));
    });
    bindCheckBox(form.spaceTurns, preferences, setting::spaceTurns);
    bindCheckBox(form.tabSkipsFull, preferences, setting::tabSkipsFull);
    bindCheckBox(form.alwaysShowMatches, preferences, setting::alwaysShowMatches);
    bindCheckBox(form.showOffensive, preferences, setting::showOffensive);
    dialog.exec();
}

void bindCheckBox(QCheckBox* box, Preferences& preferences, const Setting<bool>& setting) {
    box->setChecked(preferences.get(setting));
    QObject::connect(box, &QCheckBox::toggled, box,
                     [&preferences, setting](bool on) { preferences.set(setting, on); });
}

} // namespace cwh
