# Bash completion for sudokusnap.

_sudokusnap() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  # Bash splits --option=value into three words.
  if [[ $current == = ]]; then
    current=
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  local reading='--all --pages --index --variant --ocr --set --no-repair --ocr-model --tesseract-model
    --debug-dir --timings'
  local solving='--solver --max-solutions --solver-model'
  local options formats='text json' variants='auto classic diagonal'
  case ${COMP_WORDS[1]} in
    check) options="--format --min-accuracy --baseline --write-labels --require-labels --junit --html
      $reading $solving" ;;
    explain) options="--hint --output --format $reading" ;;
    generate) options='--count --seed --variant --difficulty' variants='classic diagonal' ;;
    *) options="--output --format --mistakes-only --files-from $reading $solving" formats='text line json csv' ;;
  esac

  local offer
  case $previous in
    -f | --format) offer=(-W "$formats") ;;
    --variant) offer=(-W "$variants") ;;
    --ocr) offer=(-W 'auto tesseract cnn') ;;
    --solver) offer=(-W 'fast mrv neural') ;;
    --difficulty) offer=(-W 'easy medium hard expert') ;;
    --debug-dir) offer=(-d) ;;
    -j | --jobs | -n | --count | --seed | --pages | --index | --set | --max-solutions | --min-accuracy)
      offer=(-W '')
      ;;
    *)
      if [[ $current == -* ]]; then
        offer=(-W "$options --jobs --quiet --verbose --version --help")
      elif ((COMP_CWORD == 1)); then
        offer=(-W 'solve check explain generate' -f)
      else
        offer=(-f)
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen "${offer[@]}" -- "$current")
}

complete -o filenames -F _sudokusnap sudokusnap
