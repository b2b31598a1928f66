// The front: a window, a well for each LED, a guide for each key, and the legends.

window_size = display_size - [0, 1.6];
well_radius = 4; // at the face
leds = [for (row = coin_rows) each row, lamp];

module front_legends() {
    translate([0, (display_at.y - display_size.y / 2 + keys[0].y + cap_size / 2) / 2 + 2])
        words("KAZU", 12);
    for (row = [0 : len(coin_rows) - 1])
        translate(coin_rows[row][0] - [well_radius + 2.8, 0]) words(str(row + 1), 3.6);
    translate(lamp - [0, well_radius + 2.6]) words("TOY", 2.6, 0.9);
    translate(lamp - [0, well_radius + 6.2]) words("or P2", 2.6, 0.9);
}

// What hangs from the ceiling.
module front_fittings() {
    // A key's flange passes close by a screw, so each post is thick only towards its corner.
    between(0, ceiling + overlap) for (screw = screws)
        hull() at([screw, screw + [sign(screw.x), sign(screw.y)]]) circle(2.9, $fn = 16);
    between(led_height - 4, ceiling + overlap) at(leds) circle(well_radius + 0.2, $fn = 20);
    between(keypad_ceiling, ceiling + overlap) hull() at(keys) square(flange_size + 1, true);
    // The filter lies in this frame, and the displays keep it there.
    between(display_height - 1, ceiling + overlap) translate(display_at) difference() {
        square(filter_size + [2, 2] * (gap + rib), center = true);
        square(filter_size + [2, 2] * gap, center = true);
    }
}

module front_openings() {
    translate(display_at) taper(ceiling - overlap, face + overlap) {
        rounded(window_size, 1);
        rounded(window_size + [1.6, 1.6] * face_thickness, 2.6);
    }
    bore = led_diameter / 2 + led_gap;
    at(leds) turned([[bore, 0], [bore, led_height - 1.5], [well_radius, face + overlap]]);
    // A printer squashes its first layers outwards, which would pinch the caps.
    at(keys) taper(face - key_chamfer - 0.1, face + overlap) {
        cap_outline(inset = 0.05 - key_gap);
        cap_outline(inset = -key_gap - key_chamfer);
    }
    between(0, face + overlap) {
        at(keys) cap_outline(inset = -key_gap);
        translate(piezo) at([[0, 0], for (turn = [0 : 60 : 300]) 3.4 * [cos(turn), sin(turn)]])
            circle(d = 1.8, $fn = 12);
    }
    between(-overlap, ceiling - 0.5) at(screws) circle(d = pilot, $fn = 12);
    between(face - engraving, face + overlap) front_legends();
}

module front() difference() {
    union() {
        difference() {
            shell(0.1, face); // short of the back's rim, so that the screws clamp the PCB
            between(0, ceiling) around_pcb(gap);
            between(0, lip_height + gap) around_pcb(gap + (wall + gap) / 2);
        }
        front_fittings();
    }
    front_openings();
}
