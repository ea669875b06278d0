#pragma once

#include <QObject>
#ifdef QT_DBUS_LIB
#include <QDBusVariant>
#endif

namespace cwh {

/// Whether the desktop is dark. Qt 6.5 and later report this; older versions ask the freedesktop.org portal.
class DesktopScheme : public QObject {
    Q_OBJECT

public:
    /// Construct before applying a theme, while the application's palette is still the desktop's.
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
