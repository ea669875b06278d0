#include "services/services.h"

namespace cwh {

Services::Services() {
    QObject::connect(&library, &LibraryService::changed, &lexicon, &Lexicon::learnFromLibrary);
}

WindowServices::WindowServices(Services& shared)
    : preferences(shared.preferences), library(shared.library), lexicon(shared.lexicon), jobs(&shared.jobs) {
    QObject::connect(&jobs, &JobRunner::failed, &notices, &Notices::warned);
    QObject::connect(&shared.jobs, &JobRunner::failed, &notices, &Notices::warned);
    QObject::connect(&library, &LibraryService::warned, &notices, &Notices::warned);
    QObject::connect(&lexicon, &Lexicon::informed, &notices, &Notices::informed);
    QObject::connect(&lexicon, &Lexicon::warned, &notices, &Notices::warned);
}

} // namespace cwh
