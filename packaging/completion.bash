# shellcheck shell=bash
# Bash completion for refscope and refscope-cli. The build appends _refscope_words, which prints the words for a key:
# "PROGRAM" for the commands, "PROGRAM COMMAND" for the options, "PROGRAM COMMAND --OPTION" for an option's values,
# "set MODEL" for a model's settings and "set MODEL KEY" for their values. It fails on any other key, such as a flag's.
# Where nothing is offered, Bash completes file names.

_refscope() {
    local key=${1##*/} current=$2 previous=$3 at=$COMP_CWORD model='' words i
    [[ $key == refscope-cli ]] && ((at > 1)) && key+=" ${COMP_WORDS[1]}"
    for ((i = 2; i < ${#COMP_WORDS[@]}; ++i)); do
        [[ ${COMP_WORDS[i - 1]} == --model ]] && model=${COMP_WORDS[i]}
        [[ ${COMP_WORDS[i - 2]}${COMP_WORDS[i - 1]} == --model= ]] && model=${COMP_WORDS[i]}
    done

    # Bash splits words at "=". This makes "A=" and "A=b" look like "A " and "A b".
    if [[ ${COMP_WORDS[at]} == = ]]; then
        previous=${COMP_WORDS[at - 1]}
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[--at - 1]}
    fi

    if [[ $previous == --set ]]; then
        words=$(_refscope_words "set $model")
    elif [[ ${COMP_WORDS[at]} == = && $previous != -* ]]; then
        words=$(_refscope_words "set $model $previous")
    elif [[ $previous != -* ]] || ! words=$(_refscope_words "$key $previous"); then
        words=
        [[ $current == -* || $key == refscope-cli ]] && words=$(_refscope_words "$key")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    [[ ${COMPREPLY[0]-} == *= ]] && compopt -o nospace 2>/dev/null
    return 0
}

complete -o default -F _refscope refscope refscope-cli
