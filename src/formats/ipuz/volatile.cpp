#include "formats/ipuz/parts.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

// `volatile` maps another program's extension to the fields that it depends on.
namespace cwh::ipuz {
namespace {

QSet<QString> changedFields(const QJsonObject& root, const QJsonObject& original) {
    QSet<QString> changed;
    for (const QString& field : root.keys() + original.keys())
        if (root[field] != original[field])
            changed << field;
    // Solving a puzzle does not edit it.
    if (changed.size() > (changed.contains("saved") ? 1 : 0))
        changed << "*";
    return changed;
}

bool dependsOnAny(const QJsonValue& dependencies, const QSet<QString>& fields) {
    static const QRegularExpression separator("[,\\s]+");
    return std::ranges::any_of(dependencies.toVariant().toStringList().join(',').split(separator),
                               [&](const QString& field) { return fields.contains(field); });
}

/// An extension is named in full or by its namespace.
bool isExtensionAmong(const QString& field, const QSet<QString>& names) {
    return field.contains(':') && (names.contains(field) || names.contains(field.section(':', 0, -2)));
}

QJsonValue withoutExtensions(const QJsonValue& value, const QSet<QString>& names) {
    if (value.isArray()) {
        QJsonArray kept;
        for (const QJsonValue item : value.toArray())
            kept.append(withoutExtensions(item, names));
        return kept;
    }
    if (!value.isObject())
        return value;
    QJsonObject kept;
    const QJsonObject object = value.toObject();
    for (auto field = object.begin(); field != object.end(); ++field)
        if (!isExtensionAmong(field.key(), names))
            kept[field.key()] = withoutExtensions(field.value(), names);
    return kept;
}

} // namespace

void dropOutdated(QJsonObject& root, const QJsonObject& original) {
    const QSet<QString> changed = changedFields(root, original);
    QJsonObject rules = original["volatile"].toObject();
    QSet<QString> outdated;
    for (const QString& name : rules.keys())
        if (name != extensionField && dependsOnAny(rules.value(name), changed))
            outdated << name;
    if (outdated.isEmpty())
        return;
    for (const QString& name : outdated)
        rules.remove(name);
    root = withoutExtensions(root, outdated).toObject();
    setOrRemove(root, u"volatile", rules);
}

} // namespace cwh::ipuz
