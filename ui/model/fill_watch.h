#pragma once

#include "model/fill_session.h"

#include <QTimer>

namespace cwh {

namespace setting {
inline constexpr Setting<bool> watchFill{"view/watchFill", true};
} // namespace setting

/// Whenever editing pauses, checks on one thread whether the grid can be filled, and marks tight cells and
/// forced letters. A fill session takes priority over it.
class FillWatch : public QObject {
    Q_OBJECT

public:
    /// None if the check is off or there is nothing to fill.
    enum class Verdict : std::uint8_t { None, Unknown, NeedsBlocks, Fillable, Unfillable };

    FillWatch(Workspace& workspace, const FillSession& session);

    Verdict verdict() const { return verdict_; }
    /// Details of the verdict; often empty.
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
    /// Kept while only letters change.
    std::optional<bool> tooOpen_;
};

} // namespace cwh
