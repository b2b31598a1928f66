// The battery door. Its top edge hooks inside the back, and a screw holds an ear on its bottom
// edge. Every edge slopes at 45 degrees, so neither it nor its opening needs supports.
// Here x and y count from the holder's middle, and z from the outside of the back.

bay_size = holder_size + [3, 3]; // with room for a fingernail
hook = 2 * floor_thickness;
ear_radius = 6.4;
ear_at = [0, -bay_size.y / 2 - 5.6];

module at_door() translate([holder_at.x, holder_at.y, bottom]) children();

// A rectangle like the bay, with its sides, bottom and top moved outwards.
module bay_outline(sides, below, above)
    translate([0, (above - below) / 2])
        square(bay_size + [2 * sides, below + above], center = true);

// The plate with its ear, made smaller all round by the inset.
module door_plate(inset, low, high, ear_height) {
    taper(low, high) {
        offset(-inset) bay_outline(floor_thickness - low, floor_thickness - low, low);
        offset(-inset) bay_outline(floor_thickness - high, floor_thickness - high, high);
    }
    function ear(height) = [for (z = [low, height]) [ear_radius - inset - z, z]];
    translate(ear_at) turned(ear(ear_height));
    hull() at([ear_at, ear_at + [0, 2 * ear_radius]]) turned(ear(high));
}

module door_hook(inset, high) taper(floor_thickness - overlap, high) {
    hook_outline(inset, floor_thickness - overlap);
    hook_outline(inset, high);
}

// It leans as the hook's edge does, so that the door can slide out past the holder.
module hook_outline(inset, reach)
    translate([inset - bay_size.x / 2, bay_size.y / 2 + reach - floor_thickness - 1])
        square([bay_size.x - 2 * inset, floor_thickness + 1 - inset]);

module door() at_door() difference() {
    intersection() {
        union() {
            door_plate(gap, 0, floor_thickness, floor_thickness + 1.2);
            door_hook(gap, hook - gap);
        }
        // Blunts its edges and corners, and leaves a groove for a fingernail.
        between(0, hook) offset(r = 2, $fn = 16) offset(-2 - gap - 0.4) {
            bay_outline(floor_thickness, floor_thickness, hook);
            translate(ear_at) circle(ear_radius, $fn = 20);
        }
    }
    translate(ear_at) countersink(ear_radius);
    between(-overlap, engraving) mirror([1, 0]) words("3 × AAA", 6);
}
