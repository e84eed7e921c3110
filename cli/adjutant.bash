# Bash completion for adjutant. Commands and options are read from its own help, so they cannot fall behind.

_adjutant() {
  local program=${COMP_WORDS[0]} current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=
  case $previous in
    --format) words="text json csv markdown bbcode html" ;;
    --by) words="wins rate points games" ;;
    --color) words="auto always never" ;;
    --rules) words=$(compgen -P "${current%"${current##*,}"}" -W "nhwc tiller acwgc cwol") ;;
    --set) words=$("$program" rules --format csv | sed '1d; s/,.*//') ;;
    -o | --output | --oob | --terrain | --members | --into | --to | --include-dir) ;;
    *)
      if ((COMP_CWORD == 1)); then
        words="--help --version $("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')"
      elif [[ $current == -* ]]; then
        words=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(-. \[ \)\{0,1\}\(--[a-z-]*\).*/\2/p')
      elif [[ ${COMP_WORDS[1]} == init ]]; then
        words="nhwc tiller acwgc cwol"
      fi
      ;;
  esac
  # With no match, the shell completes a file name.
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _adjutant adjutant
