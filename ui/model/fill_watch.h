#pragma once

#include "model/fill_session.h"

#include <QTimer>

namespace cwh {

namespace setting {
inline constexpr Setting<bool> watchFill{"view/watchFill", true};
} // namespace setting

/// Checks on one thread, whenever editing pauses, whether the grid can be filled, and marks the tight cells
/// and forced letters. It gives way to a fill session.
class FillWatch : public QObject {
    Q_OBJECT

public:
    /// None if the check is off or there is nothing to fill.
    enum class Verdict : std::uint8_t { None, Unknown, Fillable, Unfillable };

    FillWatch(Workspace& workspace, const FillSession& session);

    Verdict verdict() const { return verdict_; }
    /// What is known beyond the verdict; often nothing.
    const QString& reason() const { return reason_; }

signals:
    void changed();

private:
    bool isWanted() const;
    Verdict sessionVerdict() const;
    void refresh();
    void check();
    void conclude(Verdict verdict, const QString& reason = {});

    Workspace& workspace_;
    const FillSession& session_;
    Job job_;
    QTimer pause_;
    Verdict verdict_ = Verdict::None;
    QString reason_;
};

} // namespace cwh
