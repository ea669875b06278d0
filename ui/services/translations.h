#pragma once

#include <QTranslator>

namespace cwh {

/// Translates the window's text for as long as it lives.
class Translations {
public:
    Translations();

private:
    /// Supplies the English plurals, and so also those that another language lacks.
    QTranslator english_;
    QTranslator local_;
};

} // namespace cwh
