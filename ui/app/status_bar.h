#pragma once

#include "model/fill_watch.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace cwh {

/// A summary of the current tab, and the running job with its progress and a Stop button.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(JobRunner& jobs);

    void setSummary(const QString& text, bool celebrate);
    /// `reason` is its tool tip.
    void setVerdict(FillWatch::Verdict verdict, const QString& reason);

private:
    void showActivity();

    const JobRunner& jobs_;
    QLabel* summary_;
    QLabel* verdict_;
    QWidget* activity_;
    QLabel* title_;
    QProgressBar* progress_;
    /// Delays showing a job, so that quick ones never appear.
    QTimer delay_;
};

} // namespace cwh
