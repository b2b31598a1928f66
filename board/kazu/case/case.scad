// Kazu's case. `make case` writes build/case/kazu-case.scad, which gives the PCB's measurements
// and then includes this file: open that one in OpenSCAD.

include <../../case/sizes.scad>
include <../../case/shapes.scad>
include <shell.scad>
include <caps.scad>
include <front.scad>
include <door.scad>
include <back.scad>

part = "assembled"; // or one to print: "front", "back", "caps" or "door"

echo(made_for = [["filter", [each filter_size, filter_thickness]]]); // for the check

if (part == "front") on_bed(face, upside_down = true) front();
if (part == "back") on_bed(bottom) back();
if (part == "caps") on_bed(switch_height) caps();
if (part == "door") on_bed(bottom) door();
if (part == "assembled") {
    color("gold") front();
    color("teal") back();
    color("white") caps();
    color("teal") door();
}
