// Shows a game on the page.
/* global clustersOf, element, markupNodes */
/* exported byId, View */

const byId = id => document.getElementById(id);

const verdictWords = {
    unfinished: "",
    mistaken: "The grid is full, but something is not right yet.",
    full: "The grid is full. This puzzle came without the answers to check it.",
    solved: "Solved. Well done!",
};

const isFull = ({cells}) => cells.length > 0 && cells.every(cell => cell.guess);

function setClasses(node, wanted) {
    for (const [name, isOn] of Object.entries(wanted))
        node.classList.toggle(name, Boolean(isOn));
}

function cellNode(cell) {
    const node = element("div", `cell ${cell.kind}`);
    node.setAttribute("role", "gridcell");
    node.setAttribute("aria-label", cell.kind === "block" ? "Block" : "No cell");
    setClasses(node, {circled: cell.circled, given: cell.given});
    if (cell.shade)
        node.style.setProperty("--shade", cell.shade);
    if (cell.kind === "open")
        node.append(element("span", "label", cell.label || ""), element("span", "letter"));
    if (cell.printed)
        node.append(element("span", "printed", cell.printed.join("\n")));
    const edges = {
        right: cell.barRight ? "bar" : cell.breakRight,
        below: cell.barBelow ? "bar" : cell.breakBelow,
    };
    for (const [side, kind] of Object.entries(edges)) {
        if (kind)
            node.append(element("span", `edge ${side} ${kind}`));
    }
    return node;
}

/** What a screen reader says of an open cell. */
function describe(cell) {
    return [
        `Row ${cell.row + 1}, column ${cell.column + 1}`,
        cell.label && `number ${cell.label}`,
        cell.guess || "empty",
        cell.given && "given",
        cell.circled && "circled",
        cell.shade && "shaded",
        cell.mark,
    ].filter(Boolean).join(", ");
}

function clueNode(clue) {
    const text = element("span", "", markupNodes(clue.text));
    const node = element("button", "", element("b", "", clue.label), text);
    node.dir = "auto";
    return node;
}

function listNode(heading, items) {
    return element("section", "", element("h2", "", heading), element("ul", "", ...items));
}

class View {
    constructor(game) {
        this.game = game;
        this.cellNodes = new Map(game.cells.map(cell => [cell, cellNode(cell)]));
        this.clueNodes = new Map(game.clues.map(clue => [clue, clueNode(clue)]));
        this.wordNodes = game.puzzle.wordBank.map(word => element("li", "word", word));
        this.addTexts(game.puzzle);
        this.addGrid(game.puzzle);
        this.addLists();
        const answers = game.openCells.map(cell => cell.solution).filter(Boolean);
        byId("check").hidden = byId("reveal").hidden = answers.length === 0;
        byId("rebus").hidden = answers.length > 0 && answers.every(text => clustersOf(text).length === 1);
    }

    addTexts(puzzle) {
        byId("title").append(markupNodes(puzzle.title || "Crossword"));
        for (const field of ["author", "intro", "notes", "copyright"])
            byId(field).append(markupNodes(puzzle[field]));
        if (puzzle.language) {
            for (const id of ["title", "intro", "notes", "current", "lists"])
                byId(id).lang = puzzle.language;
        }
    }

    addGrid({width, height}) {
        document.documentElement.style.setProperty("--columns", width);
        document.documentElement.style.setProperty("--rows", height);
        const nodes = [...this.cellNodes.values()];
        for (let start = 0; start < nodes.length; start += width) {
            const row = element("div", "", ...nodes.slice(start, start + width));
            row.setAttribute("role", "row");
            byId("grid").append(row);
        }
    }

    /** A word bank takes the place of the clues. */
    addLists() {
        if (this.wordNodes.length > 0) {
            byId("lists").append(listNode("Word bank", this.wordNodes));
            return;
        }
        for (const heading of new Set(this.game.clues.map(clue => clue.list))) {
            const clues = this.game.clues.filter(clue => clue.list === heading);
            const items = clues.map(clue => element("li", "", this.clueNodes.get(clue)));
            byId("lists").append(listNode(heading, items));
        }
    }

    /** The message shows unless the puzzle is solved. */
    update(message) {
        this.updateCells();
        this.updateLists();
        this.updateCursor();
        const verdict = this.game.verdict;
        const status = (verdict !== "solved" && message) || verdictWords[verdict];
        if (byId("status").textContent !== status)
            byId("status").textContent = status;
        byId("status").className = verdict;
    }

    updateCells() {
        const {entry, cell: cursor, openCells} = this.game;
        const inEntry = new Set(entry.cells);
        const mentioned = new Set((entry.mentions || []).flatMap(clue => clue.cells));
        for (const cell of openCells) {
            const node = this.cellNodes.get(cell);
            setClasses(node, {
                cursor: cell === cursor,
                entry: inEntry.has(cell),
                mentioned: mentioned.has(cell),
            });
            const description = describe(cell);
            if (node.getAttribute("aria-label") === description)
                continue;
            node.setAttribute("aria-label", description);
            setClasses(node, {wrong: cell.mark === "wrong", revealed: cell.mark === "revealed"});
            node.querySelector(".letter").textContent = cell.guess;
            node.style.setProperty("--letters", clustersOf(cell.guess).length || 1);
        }
    }

    updateLists() {
        const {entry, entries, spelling} = this.game;
        for (const [clue, node] of this.clueNodes) {
            node.setAttribute("aria-current", clue.entry === entry);
            setClasses(node, {
                full: isFull(clue),
                mentioned: (entry.mentions || []).includes(clue),
            });
        }
        const wordIn = ({cells}) => spelling.folded(cells.map(cell => cell.guess).join(""));
        const placed = new Set(entries.filter(isFull).map(wordIn));
        for (const node of this.wordNodes)
            setClasses(node, {placed: placed.has(spelling.folded(node.textContent))});
    }

    updateCursor() {
        const {entry, cell, offset, isTypingRebus} = this.game;
        const isNewEntry = entry !== this.shownEntry;
        if (isNewEntry)
            this.showEntry(entry);
        byId("rebus").setAttribute("aria-pressed", isTypingRebus);
        setClasses(byId("grid"), {"typing-rebus": isTypingRebus});
        byId("keys").style.left = `calc(var(--side) * ${cell.column})`;
        byId("keys").style.top = `calc(var(--side) * ${cell.row})`;
        const clue = isNewEntry ? `${byId("current").textContent}. ` : "";
        const place = `Letter ${offset + 1} of ${entry.cells.length}. `;
        byId("speech").textContent = clue + place + describe(cell);
    }

    showEntry(entry) {
        this.shownEntry = entry;
        const node = this.clueNodes.get(entry);
        byId("current").replaceChildren();
        if (!node)
            return;
        const name = element("b", "", `${entry.label} ${entry.list}`);
        byId("current").append(name, " ", markupNodes(entry.text));
        // Only the list scrolls: scrollIntoView() would take the page away from the grid.
        const list = node.closest("ul");
        if (list)
            list.scrollTop = Math.max(node.offsetTop + node.offsetHeight - list.clientHeight,
                Math.min(list.scrollTop, node.offsetTop));
    }

    scrollToCursor() {
        this.cellNodes.get(this.game.cell).scrollIntoView({block: "nearest", inline: "nearest"});
    }
}
