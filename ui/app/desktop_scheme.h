#pragma once

#include <QObject>
#ifdef QT_DBUS_LIB
#include <QDBusVariant>
#endif

namespace cwh {

/// Whether the desktop is dark. Qt tells from 6.5 on; before that, a freedesktop.org portal may.
class DesktopScheme : public QObject {
    Q_OBJECT

public:
    /// Make it before a theme is applied, while the application's palette is still the desktop's.
    DesktopScheme();

    bool isDark() const { return dark_; }

signals:
    void changed();

#ifdef QT_DBUS_LIB
private slots:
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);
#endif

private:
    void followDesktop();
    void setDark(bool dark);

    bool dark_;
};

} // namespace cwh
