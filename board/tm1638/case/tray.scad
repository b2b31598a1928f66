// The tray for the five-wire build: the module lies on top, and a Nano stands on its edge beneath.
// A hood covers the module's plugs and holds its left edge down; a lip holds the right edge.
// Open this file in OpenSCAD, or run: make case CASE='module_width=71 module_length=67.5'
// Seen from above, x runs right and y up from the module's middle; its face is at z = 0.

// Measure your module's board, in millimetres: along the display, without the pins.
module_width = 70;
// From the display's edge to the keys' edge.
module_length = 68;
// From the display's edge to the middle one of the five pins.
header_from_top = 26.8;
// Measure your Nano's board too, without its USB socket: its slots leave it only `gap` to spare.
nano_length = 43.2;

part = "assembled"; // [assembled, tray, tray-hood]

/* [Hidden] */

include <../../case/sizes.scad>
include <../../case/shapes.scad>

board_thickness = 1.6; // of both boards
joint_room = 2.8;      // under the module
grip = 1.2;            // how much of the module's edge is held
tray_wall = 2;
bay_width = 21;        // left of the module, for its plugs and the bend of their wires
plug_room = 6.6;       // above the module
nano_width = 18;
socket_room = 2;       // by which the USB socket may stick out of the Nano
usb_plug_size = [10, 12.8];
piezo_size = [12.7, 7.5];

assert(min(module_width, module_length) >= 55 && max(module_width, module_length) <= 120,
       "module_width and module_length must be between 55 and 120 mm");

module_size = [module_width, module_length];
left = -module_width / 2;
inner = module_size / 2 - [grip, grip]; // the far right corner of the room under the module
outer = module_size / 2 + [1, 1] * (gap + tray_wall);
outer_left = left - bay_width - tray_wall;

under_joints = -board_thickness - joint_room;
nano_bottom = under_joints - nano_width;
tray_floor = nano_bottom - 0.6; // so that a plug fits on the Nano's lower row of pins
tray_bottom = tray_floor - tray_wall;
rim = grip + gap + 0.6;
hood_edge = left + grip;
hood_top = plug_room + tray_wall;
hood_screws = [for (side = [-1, 1]) [left - bay_width / 2, side * (inner.y - 3)]];

// The Nano's chip faces right and its pins left. This is the middle of its USB end.
nano_at = [inner.x - 12, inner.y - socket_room, nano_bottom + nano_width / 2];
// The middle of the piezo's face. The module keeps it in its pocket.
piezo_at = [left + 14, -inner.y, under_joints - piezo_size.x / 2];

module span(corner, opposite) hull() at([corner, opposite, [corner.x, opposite.y],
                                         [opposite.x, corner.y]]) square(0.001, center = true);

module outline(inset = 0)
    translate([(outer_left + outer.x) / 2, 0])
        rounded([outer.x - outer_left, 2 * outer.y] - [2, 2] * inset, 4 - inset);

// An outline in x and z, drawn out along y from one place to another.
module along_y(from, to)
    translate([0, max(from, to), 0]) rotate([90, 0, 0]) linear_extrude(abs(to - from)) children();

// A slot at each end holds a lower corner of the Nano, where it has no parts, and takes the push
// and pull of the USB plug.
module nano_holder() translate([nano_at.x, nano_at.y]) difference() {
    tail = -nano_length - gap;
    slot = board_thickness / 2 + gap / 2;
    union() {
        between(tray_floor - overlap, nano_bottom + 4) {
            span([-3, -1.4], [3, socket_room + overlap]);
            span([-3, tail + 1.6], [3, tail - 3]);
        }
        between(tray_floor - overlap, under_joints) {
            span([-6, -1.4], [0.6, socket_room + overlap]);
            span([-3, tail], [0.6, tail - 3]);
        }
    }
    between(nano_bottom, 0) span([-slot, gap], [slot, tail]);
}

module usb_opening() translate([nano_at.x + board_thickness / 2 + 1.8, 0, nano_at.z]) {
    half = usb_plug_size / 2;
    along_y(nano_at.y - 1.5, outer.y + 1)
        polygon([[-half.x, -half.y], [half.x, -half.y], [half.x, half.y], [half.x - 2, half.y + 2],
                 [2 - half.x, half.y + 2], [-half.x, half.y]]);
}

module piezo_holder() translate([piezo_at.x, piezo_at.y]) difference() {
    half = piezo_size.x / 2 + gap;
    between(tray_floor - overlap, under_joints)
        span([-half - rib, -overlap], [half + rib, piezo_size.y + gap + rib]);
    between(under_joints - piezo_size.x, 0) {
        span([-half, -1], [half, piezo_size.y + gap]);
        span([-4.2, 0], [4.2, 2 * piezo_size.y]); // for its legs and their plugs
    }
}

module sound_hole() translate([piezo_at.x, 0, piezo_at.z])
    along_y(-outer.y - 1, piezo_at.y + 0.1) circle(3, $fn = 4);

// The module's place. On the right, the wall leans in over it at 45 degrees.
module module_pocket() along_y(-module_length / 2 - gap, module_length / 2 + gap) {
    right = module_width / 2 + gap;
    polygon([[left - gap, -board_thickness], [right, -board_thickness], [right, 0],
             [inner.x, right - inner.x], [inner.x, rim + 1], [left - gap, rim + 1]]);
}

module tray() difference() {
    union() {
        difference() {
            hull() {
                between(tray_bottom, rim) outline(inset = chamfer);
                between(tray_bottom + chamfer, rim - 0.6) outline();
            }
            between(tray_floor, rim + 1) offset(r = 0.8, $fn = 12) offset(-0.8)
                span([left - bay_width, -inner.y], inner);
            between(0, rim + 1) span([outer_left - 1, -outer.y - 1], [hood_edge + gap, outer.y + 1]);
            module_pocket();
        }
        between(tray_floor - overlap, 0) at(hood_screws) circle(4, $fn = 20);
        nano_holder();
        piezo_holder();
    }
    usb_opening();
    sound_hole();
    between(-12, 1) at(hood_screws) circle(d = pilot, $fn = 12);
}

module hood_outline(inset = 0) intersection() {
    outline(inset);
    span([outer_left - 1, -outer.y - 1], [hood_edge - inset, outer.y + 1]);
}

module hood() difference() {
    header_y = module_length / 2 - header_from_top;
    hull() {
        between(0, hood_top - chamfer) hood_outline();
        between(0, hood_top) hood_outline(inset = chamfer);
    }
    between(-1, plug_room) {
        span([left - bay_width, 8 - inner.y], [hood_edge - tray_wall, inner.y - 8]);
        translate([left, header_y]) square([10, 18], center = true);
    }
    // An M3 x 12 screw then reaches 6 mm into the tray.
    at([for (screw = hood_screws) [screw.x, screw.y, 6]])
        mirror([0, 0, 1]) countersink(7, bore_below = hood_top);
    between(hood_top - engraving, hood_top + 1)
        translate([hood_screws[0].x, 0]) rotate(90) words("KAZU", 10);
}

// For the check.
echo(made_for = [["module_size", module_size], ["header_from_top", header_from_top],
                 ["nano_length", nano_length], ["nano_at", nano_at], ["piezo_at", piezo_at]]);

if (part == "tray") on_bed(tray_bottom) tray();
if (part == "tray-hood") on_bed(hood_top, upside_down = true) hood();
if (part == "assembled") {
    color("teal") tray();
    color("gold") hood();
}
