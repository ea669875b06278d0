#include "crossword/bar_chart.h"

#include "kit/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace cwh {
namespace {

constexpr int chartHeight = 54;
constexpr double widestPitch = 30;
/// As a fraction of the distance from one bar to the next.
constexpr double gapBesideBar = 0.12;

QString captionOf(const BarChart::Bar& bar) {
    return QStringLiteral("%1: %2").arg(bar.label).arg(bar.count);
}

} // namespace

BarChart::BarChart(const char* name, const QString& accessibleName) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setFixedHeight(chartHeight);
}

void BarChart::setBars(std::vector<Bar> bars) {
    bars_ = std::move(bars);
    QStringList captions;
    for (const Bar& bar : bars_)
        if (bar.count > 0)
            captions << captionOf(bar);
    setAccessibleDescription(captions.join(", "));
    update();
}

bool BarChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || bars_.empty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto index = static_cast<std::size_t>(help->x() / pitch());
    QToolTip::showText(help->globalPos(), index < bars_.size() ? captionOf(bars_[index]) : QString(), this);
    return true;
}

void BarChart::paintEvent(QPaintEvent* /*event*/) {
    if (bars_.empty())
        return;
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(withPixelSize(font(), std::clamp(pitch(), 7.0, 11.0)));
    const QFontMetricsF metrics(painter.font());
    const int most = std::max(1, std::ranges::max(bars_, {}, &Bar::count).count);
    const bool counted = metrics.horizontalAdvance(QString::number(most)) < pitch() - 3;
    const double line = metrics.height();
    const double base = height() - line;
    const double tallest = base - (counted ? line : 0);

    QRectF column(0, base, pitch(), line);
    for (const Bar& bar : bars_) {
        const double top = base - std::max(1.0, tallest * bar.count / most);
        const double gap = pitch() * gapBesideBar;
        painter.setPen(Qt::NoPen);
        painter.setBrush(bar.count > 0 ? theme.accent : theme.border);
        painter.drawRoundedRect(QRectF(column.left() + gap, top, pitch() - 2 * gap, base - top), 1.5, 1.5);
        painter.setPen(theme.muted);
        painter.drawText(column, Qt::AlignCenter | Qt::TextDontClip, bar.label);
        painter.setPen(theme.text);
        if (counted && bar.count > 0)
            painter.drawText(column.translated(0, top - base - line), Qt::AlignCenter,
                             QString::number(bar.count));
        column.translate(pitch(), 0);
    }
}

double BarChart::pitch() const {
    return std::min(widestPitch, width() / static_cast<double>(bars_.size()));
}

} // namespace cwh
