# Commands, options and their values are read from `miradas --help`, so they cannot fall behind it.
_miradas() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} help words
    help=$(miradas --help --lang en)
    if [[ $current == -* ]]; then
        words=$(grep -o -e '--[a-z][a-z-]*' <<<"$help")
    elif [[ $previous == --* ]]; then
        words=$(awk -v option="$previous" '$1 == option && $2 ~ /\|/ { gsub(/\|/, " ", $2); print $2 }' <<<"$help")
    elif [[ $previous == models ]]; then
        words="list get delete"
    elif ((COMP_CWORD == 1)); then
        words=$(awk '$1 == "miradas" && $2 ~ /^[a-z]+$/ { print $2 }' <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _miradas miradas
