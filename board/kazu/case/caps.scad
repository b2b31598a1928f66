// The key caps. Each stands on its switch, and its flange keeps it behind the front.

cap_top = face + cap_proud;

module cap_outline(inset = 0) rounded([1, 1] * (cap_size - 2 * inset), 2 - inset);

module arrow() polygon([[-2.8, -2], [2.8, -2], [0, 2.6]]);

module cap_legend(name) {
    if (name == "UP") arrow();
    else if (name == "DOWN") rotate(180) arrow();
    else if (len(name) == 1) words(name, 5.6);
    else if (len(name) == 2) words(name, 3.8, 0.85);
    else resize([cap_size - 2, 3.4]) words(name, 3.4);
}

module caps() difference() {
    union() {
        between(switch_height, switch_height + flange_thickness)
            at(keys) square(flange_size, center = true);
        at(keys) hull() {
            between(switch_height + overlap, cap_top - 0.6) cap_outline();
            between(switch_height + overlap, cap_top) cap_outline(inset = 0.6);
        }
    }
    between(cap_top - engraving, cap_top + overlap)
        for (key = [0 : len(keys) - 1]) translate(keys[key]) cap_legend(key_names[key]);
}
