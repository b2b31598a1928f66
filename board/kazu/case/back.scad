// The back: four posts for the screws, a prop under the keys, and a walled bay for the cells.

screw_seat = -pcb_thickness - 4; // leaves 6 mm of a 12 mm screw for the front
nut_floor = ear_radius - 0.6;    // above the outside of the back
bay_top = -pcb_thickness - joint_height - headroom - bottom;

module back_fittings() {
    between(floor_top - overlap, -pcb_thickness) {
        at(screws) circle(screw_head / 2 + rib + 0.2, $fn = 20);
        translate((keys[0] + keys[len(keys) - 1]) / 2) circle(2.4, $fn = 12);
    }
    at_door() {
        between(floor_thickness - overlap, bay_top) offset(delta = rib) bay_outline(0, 0, hook);
        between(floor_thickness - overlap, nut_floor + nut_thickness + 2 * rib)
            translate(ear_at) square([11, 11], center = true);
    }
}

module back_openings() {
    at([for (screw = screws) [screw.x, screw.y, screw_seat]])
        countersink(-screw_seat, bore_below = screw_seat - bottom + overlap);
    at_door() {
        door_plate(0, -overlap, floor_thickness + overlap, ear_radius - screw_hole / 2 + 0.1);
        taper(floor_thickness, hook + overlap) {
            bay_outline(0, 0, floor_thickness);
            bay_outline(0, 0, hook);
        }
        between(hook, bay_top + overlap) bay_outline(0, 0, hook);
        between(floor_thickness, bay_top) translate(ear_at) circle(d = screw_hole, $fn = 20);
        // The nut slides in from the bay, where the holder then bars its way out.
        between(nut_floor, nut_floor + nut_thickness + gap) hull() at([ear_at, [0, 0]])
            rotate(30) circle(d = (nut_flats + 2 * nut_gap) / cos(30), $fn = 6);
    }
}

module back() difference() {
    union() {
        difference() {
            union() {
                shell(0, bottom);
                between(-overlap, lip_height) around_pcb(gap + (wall - gap) / 2);
            }
            between(floor_top, lip_height + overlap) around_pcb(gap);
        }
        back_fittings();
    }
    back_openings();
}
