// The outside of the case, and the heights at which its parts meet.
// Seen from the front, x runs right and y up from the PCB's middle; its front is at z = 0.

ceiling = max(tallest_part + headroom, display_height + filter_thickness + gap);
face = ceiling + face_thickness;
floor_top = -pcb_thickness - holder_height - headroom;
bottom = floor_top - floor_thickness;
keypad_ceiling = switch_height + flange_thickness + key_play;

module around_pcb(distance)
    rounded(pcb_size + [2, 2] * distance, pcb_corner_radius + distance, 32);

// The outside of a half, from its rim to its flat side, whose edge is chamfered.
module shell(rim, flat) hull() {
    shoulder = flat + sign(rim - flat) * chamfer;
    between(min(rim, shoulder), max(rim, shoulder)) around_pcb(gap + wall);
    between(min(rim, flat), max(rim, flat)) around_pcb(gap + wall - chamfer);
}
