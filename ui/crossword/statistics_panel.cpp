#include "crossword/statistics_panel.h"

#include "base/text.h"
#include "crossword/bar_chart.h"
#include "kit/action_list.h"
#include "kit/theme.h"
#include "kit/widgets.h"
#include "model/board_wording.h"
#include "services/qt_text.h"

#include <QGridLayout>
#include <QScrollArea>

namespace cwh {
namespace {

/// The warning list scrolls beyond this many lines of text.
constexpr int warningLines = 5;

QLabel* makeFigure(const char* name) {
    QLabel* figure = makeLabel({});
    figure->setObjectName(name);
    figure->setFont(scaled(figure->font(), 1.3, QFont::DemiBold));
    return figure;
}

QGridLayout* layOutFigures(std::initializer_list<std::pair<QLabel*, QString>> figures) {
    auto* table = new QGridLayout;
    table->setHorizontalSpacing(14);
    table->setVerticalSpacing(0);
    int column = 0;
    for (const auto& [figure, caption] : figures) {
        QLabel* label = makeLabel(caption, "muted");
        label->setFont(scaled(label->font(), 0.85));
        table->addWidget(figure, 0, column);
        table->addWidget(label, 1, column++);
    }
    return table;
}

std::vector<BarChart::Bar> lengthBars(const GridStatistics& statistics) {
    std::vector<BarChart::Bar> bars;
    bars.reserve(statistics.entriesByLength.size());
    for (const auto& [length, count] : statistics.entriesByLength)
        bars.push_back({QString::number(length), count});
    return bars;
}

/// Unused letters get a bar too, for setters who want a pangram.
std::vector<BarChart::Bar> letterBars(const GridStatistics& statistics, const Alphabet& alphabet) {
    auto counts = statistics.countByLetter;
    for (const char32_t letter : alphabet.letters())
        if (QChar::isLetter(letter))
            counts.try_emplace(toUtf8(letter), 0);
    std::vector<BarChart::Bar> bars;
    bars.reserve(counts.size());
    for (const auto& [letter, count] : counts)
        bars.push_back({qt(letter), count});
    return bars;
}

} // namespace

StatisticsPanel::StatisticsPanel(Workspace& workspace)
    : workspace_(workspace), job_(workspace.jobs), entries_(makeFigure("entryCount")),
      blocks_(makeFigure("blockCount")), meanScore_(makeFigure("meanScore")),
      lowestScore_(makeFigure("lowestScore")), allClear_(makeLabel("✓ " + tr("No warnings."), "good")),
      warnings_(new ActionList("gridWarnings", tr("Warnings"))), lengthsTitle_(makeLabel({}, "heading")),
      lengths_(new BarChart("lengthChart", tr("Entries by length"))), lettersTitle_(makeLabel({}, "heading")),
      letters_(new BarChart("letterChart", tr("Uses of each letter"))) {
    setObjectName("statisticsPanel");
    setWindowTitle(tr("Statistics"));
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidget(makePage());
    scroller->widget()->setAutoFillBackground(false);
    scroller->viewport()->setAutoFillBackground(false);
    makeColumn(this)->addWidget(scroller);
    connect(&workspace.document, &Document::changed, this, &StatisticsPanel::refresh);
    connect(&workspace.lexicon, &Lexicon::changed, this, &StatisticsPanel::refresh);
}

void StatisticsPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void StatisticsPanel::hideEvent(QHideEvent* /*event*/) {
    job_.cancel();
    workspace_.annotations.clear(Annotations::Source::Check);
}

QWidget* StatisticsPanel::makePage() {
    auto* page = new QWidget;
    QVBoxLayout* column = makeColumn(page);
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(4);
    column->addLayout(layOutFigures({{entries_, tr("entries")},
                                     {blocks_, tr("blocks")},
                                     {meanScore_, tr("mean score")},
                                     {lowestScore_, tr("lowest")}}));
    column->addWidget(makeRule());
    for (QWidget* part : std::initializer_list<QWidget*>{allClear_, warnings_, makeRule(), lengthsTitle_,
                                                         lengths_, lettersTitle_, letters_})
        column->addWidget(part);
    column->addStretch();
    return page;
}

void StatisticsPanel::refresh() {
    if (!isVisible())
        return;
    workspace_.annotations.clear(Annotations::Source::Check);
    job_.start(
        [puzzle = workspace_.document.puzzle(), layer = workspace_.document.layer(),
         words = workspace_.words().active(),
         definitions = workspace_.lexicon.definitions()](const JobContext&) {
            return std::pair(reportOn(puzzle.grid, layer, words.forFill()),
                             lintPuzzle(puzzle, layer, words, definitions, Strictness::WithMinor));
        },
        [this](const std::pair<GridReport, std::vector<Flaw>>& found) {
            present(found.first);
            listWarnings(found.second);
        });
}

void StatisticsPanel::present(const GridReport& report) {
    const GridStatistics& statistics = report.statistics;
    const QString none = "–";
    entries_->setText(locale().toString(statistics.entries));
    blocks_->setText(locale().toString(statistics.blocks));
    meanScore_->setText(report.meanScore ? locale().toString(*report.meanScore, 'f', 1) : none);
    lowestScore_->setText(report.lowest ? locale().toString(report.lowest->score) : none);
    lowestScore_->setToolTip(report.lowest ? BoardWording::entry(*report.lowest).toHtmlEscaped() : QString());
    lengthsTitle_->setText(tr("Lengths · mean %L1").arg(statistics.meanLength, 0, 'f', 1));
    lengths_->setBars(lengthBars(statistics));
    lettersTitle_->setText(tr("Letters · %L1 of %Ln cells", nullptr, statistics.openCells)
                               .arg(statistics.openCells - statistics.emptyCells));
    letters_->setBars(letterBars(statistics, workspace_.words().list().alphabet()));
}

void StatisticsPanel::listWarnings(std::vector<Flaw> flaws) {
    // The heading of the letters counts these.
    std::erase_if(flaws, [](const Flaw& flaw) { return flaw.kind == Flaw::Kind::EmptyCells; });
    const std::vector<FlawRow> warnings = FlawWording::rows(workspace_.document.slotMap(), flaws);
    allClear_->setVisible(warnings.empty());
    warnings_->setVisible(!warnings.empty());
    warnings_->removeAll();
    for (const FlawRow& warning : warnings)
        warnings_->add("⚠ " + warning.text, [this, warning] { goTo(warning); });
    warnings_->parentWidget()->layout()->activate(); // A row's height depends on the list's width.
    const int most = warningLines * fontMetrics().height();
    int needed = 2 * warnings_->frameWidth();
    for (int row = 0; row < warnings_->count() && needed < most; ++row)
        needed += warnings_->visualItemRect(warnings_->item(row)).height();
    warnings_->setFixedHeight(std::min(needed, most));
}

void StatisticsPanel::goTo(const FlawRow& warning) {
    CellNotes marks;
    for (const Position at : warning.flaw.cells)
        marks[at].lit = true;
    workspace_.annotations.set(Annotations::Source::Check, std::move(marks));
    warning.select(workspace_.cursor);
    emit navigated();
}

} // namespace cwh
