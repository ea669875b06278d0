# Completion for cwh. It asks the program for its commands and options, and so keeps up with them.
# shellcheck shell=bash

_cwh() {
    local current=${COMP_WORDS[COMP_CWORD]} words=
    if [ "$COMP_CWORD" -eq 1 ]; then
        words="--help --version $("$1" --help | sed -n 's/^  \([a-z]\{1,\}\)  .*/\1/p')"
    elif [[ $current == -* ]]; then
        words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
    elif [ "$COMP_CWORD" -eq 2 ] && [ "${COMP_WORDS[1]}" = sudoku ]; then
        words="solve generate rate explain scan"
    elif [ "$COMP_CWORD" -eq 2 ] && [ "${COMP_WORDS[1]}" = library ]; then
        words="add clues list remove"
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _cwh cwh
