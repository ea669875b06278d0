#pragma once

#include "meanings/definitions.h"

#include <QTextBrowser>

namespace cwh {

/// A word's senses and cues.
class DefinitionView : public QTextBrowser {
    Q_OBJECT

public:
    DefinitionView();

    /// Sets the placeholder text: how to use the listed words or, if there are none, how to search.
    void invite(bool hasWords);
    void define(const QString& spelling, const QString& reason, const Definitions& definitions);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
};

} // namespace cwh
