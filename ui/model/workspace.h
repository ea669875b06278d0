#pragma once

#include "model/annotations.h"
#include "model/cursor.h"
#include "services/job_runner.h"
#include "services/lexicon.h"
#include "services/preferences.h"

namespace cwh {

/// Passing remarks for the user, which need no answer.
class Notices : public QObject {
    Q_OBJECT

signals:
    void informed(const QString& text);
    void warned(const QString& text);
};

/// Everything that one window's views share.
struct Workspace {
    Workspace();

    Preferences preferences;
    Notices notices;
    JobRunner jobs;
    Lexicon lexicon{preferences, jobs};
    Document document;
    Cursor cursor{document};
    Annotations annotations;
    /// Whether guesses are typed in pencil.
    bool pencil = false;
};

} // namespace cwh
