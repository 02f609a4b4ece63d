# daymarkctl computes the completions from its command table.
_daymarkctl() {
    local cur prev words cword
    _init_completion -n =: || return
    mapfile -t COMPREPLY < <(daymarkctl --complete -- "${words[@]:1:cword-1}" "$cur" 2>/dev/null)
    case ${COMPREPLY[0]-} in
    :files) COMPREPLY=() && _filedir ;;
    :folders) COMPREPLY=() && _filedir -d ;;
    '') COMPREPLY=() ;;
    esac
}
complete -F _daymarkctl daymarkctl
complete -F _longopt daymark daymark-host
