#include "crossword/min_score_box.h"

#include "kit/widgets.h"

#include <QSpinBox>

namespace cwh {

QWidget* makeMinScoreBox(Preferences& preferences) {
    constexpr int highest = 999;
    constexpr int step = 5;
    auto* field = new QSpinBox;
    field->setObjectName("minScore");
    field->setRange(0, highest);
    field->setSingleStep(step);
    field->setSpecialValueText(QObject::tr("None"));
    field->setKeyboardTracking(false);
    field->setToolTip(QObject::tr("In the built-in dictionary, 40 keeps to words that most solvers know"));
    const auto show = [field, &preferences] { field->setValue(preferences.get(setting::minScore)); };
    show();
    preferences.watch(setting::minScore, field, show);
    QObject::connect(field, &QSpinBox::valueChanged, &preferences,
                     [&preferences](int score) { preferences.set(setting::minScore, score); });

    QLabel* label = makeLabel(QObject::tr("&Minimum score for fills"));
    label->setBuddy(field);
    auto* box = new QWidget;
    auto* row = new QHBoxLayout(box);
    row->setContentsMargins({});
    row->addWidget(label, 1);
    row->addWidget(field);
    return box;
}

} // namespace cwh
