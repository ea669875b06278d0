#pragma once

#include "services/job_runner.h"
#include "services/lexicon.h"
#include "services/library_service.h"
#include "services/notices.h"
#include "services/preferences.h"
#include "services/translations.h"

namespace cwh {

/// What all windows share. There is one for the application.
struct Services {
    Services();

    Translations translations;
    Preferences preferences;
    JobRunner jobs;
    LibraryService library{jobs};
    Lexicon lexicon{preferences, jobs};
};

/// The services as one window sees them. Its jobs and notices include the shared ones, but no other window's.
struct WindowServices {
    /// The services must outlive this.
    explicit WindowServices(Services& shared);

    Preferences& preferences;
    LibraryService& library;
    Lexicon& lexicon;
    Notices notices;
    JobRunner jobs;
};

} // namespace cwh
