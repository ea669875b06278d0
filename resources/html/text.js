// Letters and marked-up text.
/* exported clustersOf, Spelling, element, markupNodes */

const segmenter = new Intl.Segmenter();

/** Each letter with its accents. */
function clustersOf(text) {
    return Array.from(segmenter.segment(text), part => part.segment);
}

/** How the puzzle's language writes and compares letters. */
class Spelling {
    constructor(puzzle) {
        this.forms = new Map(Object.entries(puzzle.spellings));
        this.locale = puzzle.dotsCapitalI ? "tr" : "en";
        this.answerSymbols = new Set(puzzle.cells.flatMap(cell => clustersOf(cell.solution || "")));
    }

    /** As a cell shows it. The capital of ß would be two letters. */
    written(text) {
        return text.normalize().replace(/[^ß]+/g, run => run.toLocaleUpperCase(this.locale));
    }

    /** As it is compared: its letters and digits or, with none, its symbols. */
    folded(text) {
        const formOf = symbol => this.forms.get(symbol) || symbol.replace(/[^\p{L}\p{Nd}]/u, "");
        return Array.from(text, formOf).join("") || text;
    }

    isTypable(cluster) {
        return /[\p{L}\p{Nd}]/u.test(cluster) || this.answerSymbols.has(cluster);
    }
}

/** Strings among the children become text. */
function element(tag, className, ...children) {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...children);
    return made;
}

/** Builds the few tags that a puzzle may use, which come balanced. All else is text. */
function markupNodes(markup) {
    const escapes = {"&lt;": "<", "&gt;": ">", "&amp;": "&"};
    const root = document.createDocumentFragment();
    let parent = root;
    markup.split(/<(\/?(?:b|i|u|s|sub|sup)|br)>/).forEach((piece, index) => {
        if (index % 2 === 0)
            parent.append(piece.replace(/&(?:lt|gt|amp);/g, code => escapes[code]));
        else if (piece === "br")
            parent.append(document.createElement(piece));
        else if (piece.startsWith("/"))
            parent = parent.parentNode;
        else
            parent = parent.appendChild(document.createElement(piece));
    });
    return root;
}
