#include "app/desktop_scheme.h"

#include "kit/theme.h"

#include <QGuiApplication>
#include <QStyleHints>
#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingReply>
#endif

namespace cwh {

DesktopScheme::DesktopScheme()
    : dark_(&Theme::current() == &Theme::dark() ||
            qEnvironmentVariable("GTK_THEME").contains("dark", Qt::CaseInsensitive)) {
    followDesktop();
}

void DesktopScheme::setDark(bool dark) {
    if (std::exchange(dark_, dark) != dark)
        emit changed();
}

#ifdef QT_DBUS_LIB

constexpr const char* appearanceGroup = "org.freedesktop.appearance";
constexpr const char* schemeKey = "color-scheme";

void DesktopScheme::followDesktop() {
    // Without an address, connecting to the session bus would launch one.
    if (!qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS"))
        return;
    const QString service = "org.freedesktop.portal.Desktop";
    const QString path = "/org/freedesktop/portal/desktop";
    const QString settings = "org.freedesktop.portal.Settings";
    qRegisterMetaType<QDBusVariant>(); // The slot below is matched by type name.
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(service, path, settings, "SettingChanged", this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    QDBusMessage read = QDBusMessage::createMethodCall(service, path, settings, "Read");
    read << appearanceGroup << schemeKey;
    connect(new QDBusPendingCallWatcher(bus.asyncCall(read), this), &QDBusPendingCallWatcher::finished, this,
            [this](const QDBusPendingCallWatcher* call) {
                // Read wraps its reply in two variants. An error gives 0, the same as "no preference".
                const auto scheme =
                    QDBusPendingReply<QDBusVariant>(*call).value().variant().value<QDBusVariant>();
                if (scheme.variant().toInt() != 0)
                    takeSetting(appearanceGroup, schemeKey, scheme);
            });
}

void DesktopScheme::takeSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    constexpr int prefersDark = 1;
    if (group == appearanceGroup && key == schemeKey)
        setDark(value.variant().toInt() == prefersDark);
}

#else

void DesktopScheme::followDesktop() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const QStyleHints* hints = QGuiApplication::styleHints();
    dark_ |= hints->colorScheme() == Qt::ColorScheme::Dark;
    connect(hints, &QStyleHints::colorSchemeChanged, this,
            [this](Qt::ColorScheme scheme) { setDark(scheme == Qt::ColorScheme::Dark); });
#endif
}

#endif

} // namespace cwh
