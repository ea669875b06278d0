#pragma once

#include "clues/definitions.h"

#include <QTextBrowser>

namespace cwh {

/// A word's senses.
class DefinitionView : public QTextBrowser {
    Q_OBJECT

public:
    DefinitionView();

    void define(const QString& word, const QString& reason, const std::vector<Sense>& senses);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
};

} // namespace cwh
