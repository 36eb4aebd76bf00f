# shellcheck shell=bash
# clang-tidy, on the batches that the builds compile. One that has passed before with the same files
# and settings is skipped.

# tidy_one BUILD UNIT [FILE...] skips a unit that holds none of the files, if any are given.
tidy_one() {
    local build=$1 unit=$2 inputs stamp exceptions=() flags=(--sysroot=/ --gcc-toolchain=/usr)
    shift 2
    mapfile -t inputs < <(g++ -MM -MG -nostdinc -Isrc -Itests "$unit" | sed 's/\\ /_/g' |
        grep -oE '(src|tests)/[a-z_0-9/]+\.[ch]pp')
    (($# == 0)) || printf '%s\n' "${inputs[@]}" | grep -qxFf <(printf '%s\n' "$@") || return 0
    stamp=$CACHE/tidy/$(cat .clang-tidy scripts/libraries.txt "${inputs[@]}" | sha256sum | cut -c 1-32)
    [[ -e $stamp ]] && return
    if [[ $build == build/wasm ]]; then
        # This one fires on every extern constant wherever there are no threads.
        exceptions=(--checks=-bugprone-dynamic-static-initializers)
        flags=(--target=wasm32-unknown-emscripten "--sysroot=$(<build/wasm/sysroot.txt)"
            -Xclang -iwithsysroot/include/compat)
    elif [[ $unit == *tests/* ]]; then
        # Tests run other programs, seed their dice, and keep pictures in constants.
        exceptions=('--checks=-*-command-processor,-*-random-generator-seed,-*-throwing-static-initialization')
    fi
    quietly "$CLANG_BIN/clang-tidy" --quiet "--config-file=.clang-tidy" "${exceptions[@]}" -p "$build" \
        "${flags[@]/#/--extra-arg=}" --extra-arg=-Wno-unknown-warning-option "$unit" && touch "$stamp"
}

# units_of BUILD PATTERN prints the build and each unit whose path in the checkout matches.
units_of() {
    jq -j --arg build "$1" --arg pattern "$2" --arg root "$ROOT/" \
        '.[].file | ltrimstr($root) | select(test($pattern)) | "\($build)\u0000\(.)\u0000"' \
        "$1/compile_commands.json"
}

# clang-tidy looks for these only in a unit's own file, which a batch's files are not.
check_using_declarations() {
    local file name faults=''
    while IFS=: read -r file name; do
        (($(grep -cw "${name##*:}" "$file") > 1)) || faults+="$file: $name is not used"$'\n'
    done < <(grep -roE --include='*.cpp' '^ *using [a-z_]+(::\w+)+' src tests)
    [[ -z $faults ]] || die "$faults"
}

# tidy [FILE...] needs the builds' compile_commands.json. Headers are checked through their users.
tidy() {
    check_using_declarations
    mkdir -p "$CACHE/tidy"
    export CACHE CLANG_BIN
    export -f tidy_one quietly
    # shellcheck disable=SC2016  # the inner shell expands these
    {
        units_of build/native '^(src|tests)/|(?<!glslang)(?<!spirvcross)\.dir/Unity/.*cxx$'
        units_of build/wasm '/(js|page|reader|worker|writer|preset-worker)\.dir/Unity/'
    } | xargs -0 -P "$JOBS" -n 2 \
        bash -c 'tidy_one "${@: -2}" "${@:1:$#-2}"' tidy "$@"
}
