// The guesses and the cursor. Nothing here touches the page.
/* global clustersOf, Spelling */
/* exported Game */

class Game {
    constructor(puzzle) {
        this.puzzle = puzzle;
        this.spelling = new Spelling(puzzle);
        this.cells = puzzle.cells.map((cell, index) => ({
            answers: [],
            ...cell,
            row: Math.floor(index / puzzle.width),
            column: index % puzzle.width,
            entries: [],
        }));
        this.openCells = this.cells.filter(cell => cell.kind === "open");
        this.clues = puzzle.clues.map(clue => ({...clue, cells: clue.cells.map(index => this.cells[index])}));
        for (const clue of this.clues) {
            // A clue such as "See 1" stands for the entry that runs through its cells.
            clue.entry = "partOf" in clue ? this.clues[clue.partOf] : clue;
            clue.mentions = (clue.mentions || []).map(index => this.clues[index]);
        }
        this.entries = this.clues.filter(clue => clue.entry === clue && clue.cells.length > 0);
        for (const entry of this.entries)
            new Set(entry.cells).forEach(cell => cell.entries.push(entry));
        this.restart();
    }

    restart() {
        for (const cell of this.openCells)
            Object.assign(cell, {guess: cell.given ? cell.solution : "", mark: ""});
        this.moveTo({entry: {cells: []}, offset: 0});
        if (this.entries.length > 0)
            this.selectEntry(this.entries[0]);
        else if (this.openCells.length > 0)
            this.selectCell(this.openCells[0]);
    }

    get progress() {
        return this.openCells.map(cell => [cell.guess, cell.mark]);
    }

    set progress(saved) {
        this.openCells.forEach((cell, index) => [cell.guess, cell.mark] = saved[index].map(String));
    }

    // The cursor is an offset in an entry, since a linked entry may pass through a cell twice.

    get cell() {
        return this.entry.cells[this.offset];
    }

    get place() {
        return {entry: this.entry, offset: this.offset};
    }

    moveTo({entry, offset}) {
        this.entry = entry;
        this.offset = offset;
        this.isTypingRebus = false;
    }

    /** Goes to the entry's first empty cell. */
    selectEntry(entry) {
        this.moveTo({entry, offset: Math.max(0, entry.cells.findIndex(cell => !cell.guess))});
    }

    /** Keeps the entry, or else its direction, if it can. A cell that is in no entry stands alone. */
    selectCell(cell) {
        const entry = cell.entries.find(other => other === this.entry) ||
            cell.entries.find(other => other.list === this.entry.list) || cell.entries[0] || {cells: [cell]};
        this.moveTo({entry, offset: entry.cells.indexOf(cell)});
    }

    turn() {
        const cell = this.cell;
        const entry = cell.entries[(cell.entries.indexOf(this.entry) + 1) % cell.entries.length];
        if (entry)
            this.moveTo({entry, offset: entry.cells.indexOf(cell)});
    }

    stepEntry(step) {
        const count = this.entries.length;
        if (count > 0)
            this.selectEntry(this.entries[(this.entries.indexOf(this.entry) + step + count) % count]);
    }

    /** An arrow across the entry turns the cursor; otherwise it goes to the next open cell that way. */
    arrow(rows, columns) {
        const from = this.cell;
        const isInLine = cell => rows ? cell.column === from.column : cell.row === from.row;
        const distanceTo = cell => (cell.row - from.row) * rows + (cell.column - from.column) * columns;
        const runsThisWay = entry =>
            entry.cells.some(cell => isInLine(cell) && Math.abs(distanceTo(cell)) === 1);
        const crossing = !runsThisWay(this.entry) && from.entries.find(runsThisWay);
        const ahead = this.openCells.filter(cell => isInLine(cell) && distanceTo(cell) > 0);
        if (crossing)
            this.moveTo({entry: crossing, offset: crossing.cells.indexOf(from)});
        else if (ahead.length > 0)
            this.selectCell(ahead[rows + columns > 0 ? 0 : ahead.length - 1]);
    }

    /** Stops at the ends of the entry. */
    advance(steps) {
        const offset = Math.max(0, Math.min(this.offset + steps, this.entry.cells.length - 1));
        this.moveTo({entry: this.entry, offset});
    }

    write(guess) {
        const cell = this.cell;
        if (!cell.given && cell.mark !== "revealed" && cell.guess !== guess)
            Object.assign(cell, {guess, mark: ""});
    }

    type(letter) {
        const written = this.spelling.written(letter);
        this.write(this.isTypingRebus ? this.cell.guess + written : written);
        if (!this.isTypingRebus)
            this.advance(1);
    }

    backspace() {
        if (this.isTypingRebus) {
            this.write(clustersOf(this.cell.guess).slice(0, -1).join(""));
            return;
        }
        if (!this.cell.guess || this.cell.given || this.cell.mark === "revealed")
            this.advance(-1);
        this.write("");
    }

    toggleRebus() {
        if (this.isTypingRebus)
            this.advance(1);
        else
            this.isTypingRebus = true;
    }

    /** As in the program: a rebus matches its first letter, and of two answers either or both are right. */
    isWrong({guess, answers, solution}) {
        if (!guess || answers.length === 0 || guess === solution)
            return false;
        const folded = this.spelling.folded(guess);
        const both = answers.length === 2 ? [answers[0] + answers[1], answers[1] + answers[0]] : [];
        const matches = answer =>
            answer === folded || clustersOf(answer)[0] === folded || answer === clustersOf(folded)[0];
        return !both.includes(folded) && !answers.some(matches);
    }

    /** Marks the wrong guesses. Returns how many guesses it could judge, and how many are wrong. */
    check(cells) {
        const judged = [...new Set(cells)].filter(cell => cell.guess && cell.solution && !cell.given);
        const wrong = judged.filter(cell => this.isWrong(cell));
        wrong.forEach(cell => cell.mark = "wrong");
        return {judged: judged.length, wrong: wrong.length};
    }

    reveal(cells) {
        for (const cell of cells) {
            if (cell.solution && (!cell.guess || this.isWrong(cell)))
                Object.assign(cell, {guess: cell.solution, mark: "revealed"});
        }
    }

    /** "unfinished", "mistaken", "solved", or "full" if there are not the answers to tell. */
    get verdict() {
        if (this.openCells.length === 0 || this.openCells.some(cell => !cell.guess))
            return "unfinished";
        if (this.openCells.some(cell => this.isWrong(cell)))
            return "mistaken";
        return this.openCells.every(cell => cell.solution) ? "solved" : "full";
    }
}
