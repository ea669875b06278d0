#pragma once

#include <QTranslator>

namespace cwh {

/// Installs the window's translations for this object's lifetime.
class Translations {
public:
    Translations();

private:
    /// Supplies the English plural forms, which are also the fallback for other languages.
    QTranslator english_;
    QTranslator local_;
};

} // namespace cwh
