// Typing. On-screen keyboards and input methods send no usable key events: they edit a text field, and may
// rewrite what they have already put there. So letters are read from the changes to a field.
/* global clustersOf */
/* exported Keyboard */

/** The field always starts with this, so that Backspace has something to delete. */
const padding = " ";

const keyCommands = new Map(Object.entries({
    ArrowLeft: game => game.arrow(0, -1),
    ArrowRight: game => game.arrow(0, 1),
    ArrowUp: game => game.arrow(-1, 0),
    ArrowDown: game => game.arrow(1, 0),
    Home: game => game.advance(-Infinity),
    End: game => game.advance(Infinity),
    Backspace: game => game.backspace(),
    Delete: game => game.write(""),
    Insert: game => game.toggleRebus(),
    Tab: (game, step) => game.stepEntry(step),
    Enter: (game, step) => game.isTypingRebus ? game.toggleRebus() : game.stepEntry(step),
}));

class Keyboard {
    /** Calls `changed` after each change to the game, and `leave` on Escape. */
    constructor(field, game, {changed, leave}) {
        Object.assign(this, {field, game, changed, leave});
        field.addEventListener("keydown", event => this.press(event));
        field.addEventListener("input", () => this.read());
        this.reset();
    }

    /** Forgets what was typed. Call it when the cursor has moved for any other reason. */
    reset() {
        this.field.value = padding;
        // Each letter in the field, with the function that takes it back out of the grid, if it went in.
        this.typed = [{letter: padding}];
    }

    press(event) {
        if (event.isComposing)
            return;
        if (event.ctrlKey || event.altKey || event.metaKey) {
            // The field's own shortcuts, such as Select All, must find nothing to work on.
            this.reset();
            return;
        }
        if (event.key === "Escape" && !this.game.isTypingRebus) {
            this.leave();
            return;
        }
        const command = keyCommands.get(event.key === "Escape" ? "Insert" : event.key);
        if (!command)
            return;
        event.preventDefault();
        command(this.game, event.shiftKey ? -1 : 1);
        this.reset();
        this.changed();
    }

    read() {
        const letters = clustersOf(this.field.value);
        let kept = 0;
        while (kept < this.typed.length && this.typed[kept].letter === letters[kept])
            ++kept;
        const removed = this.typed.splice(kept).reverse();
        const added = letters.slice(kept);
        if (removed.length === 0 && added.join("") === " ") {
            this.game.turn();
            this.reset();
        } else if (added.length === 0 && kept === 0) {
            this.game.backspace();
            this.reset();
        } else {
            removed.filter(({undo}) => undo).forEach(({undo}) => undo(added.length === 0));
            added.forEach(letter => this.typed.push({letter, undo: this.type(letter)}));
        }
        this.changed();
    }

    /** Returns the undoing, which empties the cell if the letter is deleted rather than rewritten. */
    type(letter) {
        const game = this.game;
        if (!game.spelling.isTypable(letter))
            return null;
        const {place, isTypingRebus, cell: {guess}} = game;
        game.type(letter);
        return isDeleted => {
            game.moveTo(place);
            game.isTypingRebus = isTypingRebus;
            game.write(isDeleted && !isTypingRebus ? "" : guess);
        };
    }
}
