#include "crossword/wordplay_ideas_view.h"

#include "kit/theme.h"
#include "model/idea_wording.h"
#include "services/qt_text.h"

#include <QEvent>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace cwh {
namespace {

constexpr int ideasOfEachKind = 4;
constexpr int leastIdeaLines = 12;

QString inPaleInk(const QString& html) {
    return QStringLiteral("<span style='color:%1'>%2</span>").arg(Theme::current().muted.name(), html);
}

/// Short ideas share lines but are never broken, and long ones get a line each. The usual clues are paler, so
/// that the letters stand out.
QString ideasAsHtml(QStringList ideas) {
    constexpr int longestShortIdea = 40;
    static const QRegularExpression usualClue(R"((\([^)]*\)))");
    const bool areShort =
        std::ranges::all_of(ideas, [](const QString& idea) { return idea.size() <= longestShortIdea; });
    for (QString& idea : ideas)
        idea =
            idea.toHtmlEscaped().replace(' ', areShort ? "&nbsp;" : " ").replace(usualClue, inPaleInk("\\1"));
    return ideas.join(areShort ? inPaleInk("&nbsp;&nbsp;|&nbsp; ") : "<br>");
}

} // namespace

WordplayIdeasView::WordplayIdeasView(Workspace& workspace)
    : workspace_(workspace), searching_(workspace.jobs) {
    setObjectName("wordplayIdeas");
    setAccessibleName(tr("Ideas for wordplay"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(leastIdeaLines * fontMetrics().lineSpacing());
    connect(&workspace.lexicon, &Lexicon::changed, this, &WordplayIdeasView::search);
    search();
}

void WordplayIdeasView::offerFor(const std::string& spelling) {
    if (std::exchange(spelling_, spelling) != spelling)
        search();
}

void WordplayIdeasView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    // The text holds the theme's colours.
    if (event->type() == QEvent::PaletteChange)
        draw();
}

void WordplayIdeasView::search() {
    if (spelling_.empty()) {
        searching_.cancel();
        return showIdeas({}, tr("A finished answer gets ideas for wordplay here."));
    }
    searching_.start(
        [spelling = spelling_, knowledge = workspace_.words().knowledge()](const JobContext& context) {
            return wordplayIdeas(knowledge.words, knowledge.meanings, knowledge.filter, spelling,
                                 ideasOfEachKind, context.stopToken());
        },
        [this](std::vector<WordplayIdea> ideas) {
            showIdeas(std::move(ideas), tr("No ideas for %1.").arg(qt(spelling_)));
        });
}

void WordplayIdeasView::showIdeas(std::vector<WordplayIdea> ideas, const QString& ifNone) {
    ideas_ = std::move(ideas);
    setPlaceholderText(ifNone);
    draw();
}

void WordplayIdeasView::draw() {
    std::map<WordplayIdea::Kind, QStringList> byKind;
    for (const WordplayIdea& idea : ideas_)
        byKind[idea.kind] << IdeaWording::idea(idea);
    QString rows;
    for (const auto& [kind, ideas] : byKind)
        rows += QStringLiteral("<tr><td style='white-space:nowrap; padding-right:10px'>%1</td>"
                               "<td width='100%' style='padding-bottom:4px'>%2</td></tr>")
                    .arg(inPaleInk(IdeaWording::heading(kind).toHtmlEscaped()), ideasAsHtml(ideas));
    setHtml(rows.isEmpty() ? rows : "<table cellspacing='0'>" + rows + "</table>");
}

} // namespace cwh
