#include "kit/toast.h"

#include "kit/widgets.h"

#include <QAccessible>
#include <QEvent>

namespace cwh {

Toast::Toast(QWidget* parent) : QLabel(parent) {
    setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setRole(this, "toastGood"); // A label takes its padding from the role that it is first styled in.
    hide();
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
    parent->installEventFilter(this);
}

void Toast::inform(const QString& text) {
    pop("✓", text, "toastGood");
}

void Toast::warn(const QString& text) {
    pop("⚠", text, "toastBad");
}

void Toast::mousePressEvent(QMouseEvent* /*event*/) {
    hide();
}

bool Toast::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && isVisible())
        place();
    return false;
}

void Toast::pop(const QString& sign, QString text, const char* role) {
    constexpr int glanceMs = 3500;
    constexpr int msPerCharacter = 50;
    // Engine messages start in lower case, because they are written to follow "cwh: ".
    text.replace(0, 1, text.left(1).toUpper());
    setText(sign + "  " + text);
    setRole(this, role);
    place();
    show();
    raise();
    timer_.start(glanceMs + msPerCharacter * static_cast<int>(text.size()));
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Toast::place() {
    constexpr int padding = 56;
    constexpr int lift = 44;
    ensurePolished();
    const QSize room = parentWidget()->size();
    const int wide = std::min(fontMetrics().size(0, text()).width() + padding, room.width() * 3 / 4);
    const int high = heightForWidth(wide);
    setGeometry((room.width() - wide) / 2, room.height() - high - lift, wide, high);
}

} // namespace cwh
