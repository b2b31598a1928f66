# Where a call through a pointer can go: to any function whose address is taken, and whose
# type fits the pointer's. C allows no other. The types come from the compiler's dump of the
# optimised program. Whatever is not known, such as a function in assembly, fits everything.
#
# The method has two steps. The rules here first read the dump, which is C-like text, and fill:
#
#   signatures_of[function]   its own signature, from its heading and its `return` lines
#   calls_of[function]        the signature of each pointer that it calls through, from the
#                             pointer's declaration among its variables or parameters
#
# Then walk.awk meets an indirect call in the machine code, and asks pointer_can_reach about each
# taken address. Which of the dump's calls that instruction is cannot be told, so the answer is yes
# if any of the calls in that function fits. A wrong yes only makes the bound larger.
#
# A signature has a letter for the result, r if there is one and - if not, and then one for each
# parameter: n a number, v `void *`, s `struct *`, and V and S the same with const. A ? fits any
# letter. It is coarse, so that no typedef can hide a fit.

function letter_of(parameter,    letter) {
    if (parameter ~ /^((un)?signed|char|short|int|long|_Bool|bool|u?int[0-9]+_t)( [^*]*)?$/)
        return "n"
    if (parameter ~ /^(const )?(<[^>]*> )?void \*[^*]*$/)
        letter = "v"
    else if (parameter ~ /^(const )?(<[^>]*> )?struct [^*]*\*[^*]*$/)
        letter = "s"
    else
        return "?"
    return parameter ~ /^const / ? toupper(letter) : letter
}

# The text ends in a list of parameters. One that is a pointer to a function becomes a ?.
function signature_of(gives, text,    count, parameters, signature, i) {
    sub(/^[^(]*\(/, "", text)
    sub(/\)[^)]*$/, "", text)
    while (gsub(/\([^()]*\)/, "**", text))
        continue
    if (text ~ /\.\.\./)
        return "any"
    count = text == "void" ? 0 : split(text, parameters, ", ")
    signature = gives
    for (i = 1; i <= count; i++)
        signature = signature letter_of(parameters[i])
    return signature
}

# ;; Function progress (progress.lto_priv.75, funcdef_no=130, ...
reading == "types" && /^;; Function / {
    dumped = $4
    gsub(/[(*,)]/, "", dumped)
    split("", pointer_signature)
}

reading == "types" && $0 == "{" {
    heading = previous_line
    result = "?"
    read_parameters(heading)
}

# Older compilers leave the result's type out of the heading.
reading == "types" && /^  return[ ;]/ { result = result != "r" && $1 == "return;" ? "-" : "r" }
reading == "types" && $0 == "}" {
    signatures_of[dumped] = signatures_of[dumped] " " signature_of(result, heading)
}

#   _Bool (*<T34b>) (struct Thinker *) _8;
reading == "types" && /^  [^=(]*\(\*[^()]*\) \([^=]*\) [^ ]+;$/ {
    declare(substr($NF, 1, length($NF) - 1), $0)
}

#   _9 = _8 (_2);
reading == "types" && match($0, /(^  |= )[A-Za-z0-9_.$]*_[0-9]+(\(D\))? \(/) {
    read_call(substr($0, RSTART + 2, RLENGTH - 4))
}

reading == "types" { previous_line = $0 }

# A name that is declared twice in one function could be either, and so fits anything.
function declare(name, declaration,    gives, signature) {
    gives = declaration
    gsub(/^ +| *\(.*/, "", gives)
    gives = gives == "void" ? "-" : gives ~ /\*/ || letter_of(gives) == "n" ? "r" : "?"
    sub(/^[^(]*\(\*[^()]*\) /, "", declaration)
    signature = name in pointer_signature ? "any" : signature_of(gives, declaration)
    pointer_signature[name] = signature
}

# Declares those in a function's heading that are pointers to functions.
function read_parameters(text,    declaration, words, count) {
    while (match(text, /\(\*[^()]*\) \([^()]*\) [A-Za-z0-9_.]+/)) {
        declaration = substr(text, RSTART, RLENGTH)
        text = substr(text, RSTART + RLENGTH)
        count = split(declaration, words, " ")
        declare(words[count], declaration)
    }
}

# The dump calls a value `judge_54`, and declares it as that, as `_54` or as `judge`.
function read_call(value,    variable, version, signature) {
    sub(/\(D\)/, "", value)
    if (value in address_of)
        return
    match(value, /_[0-9]+$/)
    variable = substr(value, 1, RSTART - 1)
    version = substr(value, RSTART)
    if (value in pointer_signature)
        signature = pointer_signature[value]
    else if (version in pointer_signature)
        signature = pointer_signature[version]
    else
        signature = variable in pointer_signature ? pointer_signature[variable] : "any"
    calls_of[dumped] = calls_of[dumped] " " signature
}

function signatures_fit(one, other,    i, a, b) {
    if (one == "any" || other == "any")
        return 1
    for (i = 1; i <= length(one); i++) {
        a = substr(one, i, 1)
        b = substr(other, i, 1)
        if (a != b && a != "?" && b != "?")
            return 0
    }
    return length(one) == length(other)
}

# Fills `list` with what a table has for all the names of a function, and returns its length.
function gather(table, entry, list,    names, count, all) {
    count = entry in names_at ? split(names_at[entry], names, " ") : 0
    all = count ? "" : "any"
    for (; count; count--)
        all = all " " (names[count] in table ? table[names[count]] : "any")
    return split(all, list, " ")
}

# Inside a function, as the cases of a switch are, and so no target for a call.
function is_label(address) {
    return owner[address] != "none" && owner[address] != address
}

# Whether a call through a pointer, made at pc, can go to a taken address.
function pointer_can_reach(pc, address,    calls, own, own_count, i, j) {
    if (is_label(address))
        return 0
    own_count = gather(signatures_of, address, own)
    for (i = gather(calls_of, owner[pc], calls); i; i--)
        for (j = own_count; j; j--)
            if (signatures_fit(calls[i], own[j]))
                return 1
    return 0
}
