#include "services/services.h"

namespace cwh {

WindowServices::WindowServices(Services& shared)
    : preferences(shared.preferences), lexicon(shared.lexicon), jobs(&shared.jobs) {
    QObject::connect(&jobs, &JobRunner::failed, &notices, &Notices::warned);
    QObject::connect(&shared.jobs, &JobRunner::failed, &notices, &Notices::warned);
    QObject::connect(&lexicon, &Lexicon::informed, &notices, &Notices::informed);
    QObject::connect(&lexicon, &Lexicon::warned, &notices, &Notices::warned);
}

} // namespace cwh
