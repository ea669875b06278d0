// Connects the game, the page and the browser's storage.
/* global byId, Game, Keyboard, View */

/** Storage may be forbidden, full or damaged. The puzzle can still be solved. */
function withStorage(use) {
    try {
        use(window.localStorage);
    } catch (error) {
        console.warn("Progress is not kept:", error);
    }
}

function checkWords({judged, wrong}) {
    if (judged === 0)
        return "There is nothing to check yet.";
    if (wrong === 0)
        return "No mistakes.";
    return wrong === 1 ? "1 letter is wrong." : `${wrong} letters are wrong.`;
}

/** Returns a function that closes the menus. */
function connectMenus() {
    const menus = [...document.querySelectorAll("details")];
    const closeAllBut = kept => menus.filter(menu => menu !== kept).forEach(menu => menu.open = false);
    document.addEventListener("click", event => closeAllBut(event.target.closest("details")));
    byId("tools").addEventListener("keydown", event => event.key === "Escape" && byId("keys").focus());
    byId("keys").addEventListener("focus", () => closeAllBut(null));
    return () => closeAllBut(null);
}

function play(game, view) {
    const storageKey = `crossword-helper/${game.puzzle.key}`;
    const load = () => withStorage(storage => {
        game.progress = JSON.parse(storage.getItem(storageKey)) || game.progress;
    });
    const changed = message => {
        view.update(message);
        view.scrollToCursor();
        withStorage(storage => storage.setItem(storageKey, JSON.stringify(game.progress)));
    };
    const commands = [...document.querySelectorAll("summary, #tools > button")];
    const leave = () => commands.find(command => !command.closest("[hidden]")).focus();
    const keyboard = new Keyboard(byId("keys"), game, {changed, leave});
    const closeMenus = connectMenus();

    /** The command may return a message. The focus stays in the grid, so that a phone's keyboard stays up. */
    const onClick = (node, command) => {
        node.addEventListener("mousedown", event => event.preventDefault());
        node.addEventListener("click", () => {
            const message = command();
            closeMenus();
            keyboard.reset();
            changed(message);
            byId("keys").focus({preventScroll: true});
        });
    };

    for (const cell of game.openCells) {
        const turns = () => cell === game.cell && document.activeElement === byId("keys");
        onClick(view.cellNodes.get(cell), () => turns() ? game.turn() : game.selectCell(cell));
    }
    for (const clue of game.clues.filter(({cells}) => cells.length > 0))
        onClick(view.clueNodes.get(clue), () => game.selectEntry(clue.entry));
    onClick(byId("current"), () => game.turn());
    onClick(byId("previous"), () => game.stepEntry(-1));
    onClick(byId("next"), () => game.stepEntry(1));
    onClick(byId("rebus"), () => game.toggleRebus());
    onClick(byId("check-letter"), () => checkWords(game.check([game.cell])));
    onClick(byId("check-word"), () => checkWords(game.check(game.entry.cells)));
    onClick(byId("check-puzzle"), () => checkWords(game.check(game.openCells)));
    onClick(byId("reveal-letter"), () => game.reveal([game.cell]));
    onClick(byId("reveal-word"), () => game.reveal(game.entry.cells));
    onClick(byId("reveal-puzzle"), () => confirm("Reveal every answer?") && game.reveal(game.openCells));
    onClick(byId("restart"), () => confirm("Erase all your letters?") && game.restart());
    byId("grid").addEventListener("mousedown", event => event.preventDefault());
    // After a click on the margin, the cursor still shows, so a letter still goes to it.
    document.addEventListener("keydown", ({target, key, ctrlKey, metaKey}) => {
        if (target === document.body && /^\S$/u.test(key) && !ctrlKey && !metaKey)
            byId("keys").focus({preventScroll: true});
    });

    // Follow the same puzzle in another tab, whose letters the next key here would otherwise overwrite.
    window.addEventListener("storage", () => {
        load();
        view.update();
    });
    load();
    view.update();
    if (!matchMedia("(pointer: coarse)").matches)
        byId("keys").focus({preventScroll: true});
}

function start() {
    const game = new Game(JSON.parse(byId("puzzle").textContent));
    const view = new View(game);
    if (game.openCells.length > 0)
        play(game, view);
}

start();
