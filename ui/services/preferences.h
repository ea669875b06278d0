#pragma once

#include "board/editing.h"

#include <QObject>
#include <QSettings>
#include <QStringList>

#include <type_traits>

namespace cwh {

enum class Appearance : std::uint8_t { Desktop, Light, Dark };

template <typename T>
struct Setting {
    const char* key;
    T fallback;
};

/// Keys and enum values are stored in users' files: add new ones, but never change existing ones.
namespace setting {
inline constexpr Setting<Appearance> appearance{"view/appearance", Appearance::Desktop};
inline constexpr Setting<bool> solverWhileSolving{"view/solverWhileSolving", true};
inline constexpr Setting<Symmetry> symmetry{"grid/symmetry", Symmetry::HalfTurn};
inline constexpr Setting<bool> spaceTurns{"keys/spaceTurns", false};
inline constexpr Setting<bool> tabSkipsFull{"keys/tabSkipsFull", false};
inline constexpr Setting<bool> skipFilled{"keys/skipFilled", false};
inline constexpr Setting<bool> checkAsYouType{"solve/checkAsYouType", false};
inline constexpr Setting<bool> alwaysShowMatches{"solve/alwaysShowMatches", false};
/// Each is a puzzle's key, a colon, and "cryptic" or "plain"; the newest first.
inline const Setting<QStringList> clueStyles{"solve/clueStyles", {}};
inline constexpr Setting<bool> showOffensive{"words/showOffensive", false};
inline constexpr Setting<bool> useShippedWords{"words/useShipped", true};
inline const Setting<QStringList> wordLists{"words/lists", {}};
/// Each is a language's code, a colon and a list's path.
inline const Setting<QStringList> listLanguages{"words/languages", {}};
/// The lists that the shipped one overrides.
inline const Setting<QStringList> listsBeneathShipped{"words/beneathShipped", {}};
inline const Setting<QString> preferredList{"words/preferred", {}};
inline constexpr Setting<bool> fillFromLibrary{"words/fillFromLibrary", false};
/// For fills; 0 allows any score.
inline constexpr Setting<int> minScore{"words/minScore", 0};
inline const Setting<QStringList> recentFiles{"files/recent", {}};
inline const Setting<QString> lastFile{"files/last", {}};
/// If set, this included puzzle was opened after the last file.
inline const Setting<QString> lastIncluded{"files/lastIncluded", {}};
} // namespace setting

/// Typed access to the stored settings.
class Preferences : public QObject {
    Q_OBJECT

public:
    template <typename T>
    T get(const Setting<T>& setting) const {
        if (!store_.contains(setting.key))
            return setting.fallback;
        const QVariant stored = store_.value(setting.key);
        if constexpr (std::is_enum_v<T>)
            return static_cast<T>(stored.toInt());
        else
            return stored.value<T>();
    }

    template <typename T>
    void set(const Setting<T>& setting, const std::type_identity_t<T>& value) {
        if (get(setting) == value)
            return;
        if constexpr (std::is_enum_v<T>)
            store_.setValue(setting.key, static_cast<int>(value));
        else
            store_.setValue(setting.key, value);
        emit changed(setting.key);
    }

    /// Calls `react` whenever the setting changes, for as long as `receiver` lives.
    template <typename T, typename React>
    void watch(const Setting<T>& setting, const QObject* receiver, React react) const {
        connect(this, &Preferences::changed, receiver, [key = setting.key, react](const QString& changedKey) {
            if (changedKey == key)
                react();
        });
    }

    /// Writes pending changes immediately.
    void flush() { store_.sync(); }

signals:
    void changed(const QString& key);

private:
    QSettings store_{QSettings::IniFormat, QSettings::UserScope, "crossword-helper", "settings"};
};

} // namespace cwh
