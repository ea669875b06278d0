#include "crossword/parse_note.h"

#include "cryptic/cryptic_ranker.h"
#include "kit/widgets.h"
#include "model/idea_wording.h"

namespace cwh {

ParseNote::ParseNote(Workspace& workspace) : workspace_(workspace), parsing_(workspace.jobs) {
    constexpr std::chrono::milliseconds typingPause(250);
    setObjectName("clueParse");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setIndent(4);
    pause_.setSingleShot(true);
    pause_.setInterval(typingPause);
    connect(&pause_, &QTimer::timeout, this, &ParseNote::parse);
    connect(&workspace.lexicon, &Lexicon::changed, this, &ParseNote::parse);
    parse();
}

void ParseNote::follow(const std::string& clue, const std::string& answer) {
    const bool isNewClue = std::exchange(clue_, clue) != clue;
    if (std::exchange(answer_, answer) != answer) {
        parse();
    } else if (isNewClue) {
        parsing_.cancel();
        pause_.start();
    }
}

void ParseNote::parse() {
    pause_.stop();
    parsing_.cancel();
    if (clue_.empty() || answer_.empty())
        return say(answer_.empty() ? QString() : tr("Write a clue to see how it parses."));
    parsing_.start(
        [clue = clue_, answer = answer_, knowledge = workspace_.words().knowledge()](const JobContext&) {
            const CrypticRanker ranker(knowledge.words, knowledge.meanings, clue);
            return ranker.understandsClue() ? std::optional(ranker.parse(answer)) : std::nullopt;
        },
        [this](const std::optional<Parse>& found) {
            if (found)
                say(IdeaWording::verdict(*found), found->isComplete);
            else
                say(tr("This clue cannot be parsed: it is too long, or not in English."));
        });
}

void ParseNote::say(const QString& text, bool isComplete) {
    setText(text);
    setRole(this, isComplete ? "" : "muted");
}

} // namespace cwh
