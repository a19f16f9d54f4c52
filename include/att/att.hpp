#pragma once

// att reads, edits and writes the ATT ("body data") files of the Creatures games. README.md is the reference.
//
//     auto head = att::load<att::c3::head>("Body Data/a04d.att");   // the type is the schema
//     if (!head) return report(att::to_string(head.error()));       // file, line, column, cause and help
//     for (auto& row : *head) row.mouth.y += 2;
//     auto saved = att::save("Body Data/a04d.att", *head);          // only those 16 numbers change
//     for (auto& d : saved.diagnostics()) report(att::to_string(d));
//
// Where you would rather catch att::error than test each result, call value():
//
//     auto any = att::load("Body Data/B402.ATT").value();           // the name and the shape decide: a C1 body
//     att::point hip = any.at(0, 1);
//
//     auto files = att::open_folder("Body Data").value();
//     att::appearance look(att::parse_name("b44d").value());
//     look.set(att::region::legs, {att::genus::grendel, 'a'});      // a breed for each region, as in a genome
//     auto loaded = att::load_skeleton(files, att::game::c3, look, att::fallback::ds).value();   // or fallback::c3
//     auto figure = att::assemble(loaded, att::pose{}).value();     // each part's row and origin, back to front
//     auto norn = loaded;
//     if (auto joint = figure.spot_at({36, 60}, 3))                 // a click, and a drag that its twin follows
//         norn.move(*joint, {2, 0}, att::sides::both).value();
//     auto advice = att::lint(norn);                                // left and right that disagree, and more
//     auto written = att::save_skeleton("Body Data", norn, look, loaded);   // the changed parts, under its own names
//     for (auto& d : written.diagnostics()) report(att::to_string(d));      // even a save that succeeds may warn
//
// This header includes all the others, and each of them also works alone.

#define ATT_VERSION_MAJOR 0
#define ATT_VERSION_MINOR 9
#define ATT_VERSION_PATCH 2

#include "appearance.hpp" // a breed for each region; read_skeleton
#include "diagnostic.hpp" // what is wrong, and where
#include "fallback.hpp"   // which file the game loads when the wanted one is absent
#include "file.hpp"       // load, save, save_all
#include "folder.hpp"     // open_folder, game_of, load_skeleton, changed_parts, save_skeleton, find_shadows
#include "joint.hpp"      // names for the places on a creature
#include "lint.hpp"       // numbers that look like mistakes
#include "name.hpp"       // a04d.att to and from part, genus, sex, stage and slot
#include "point.hpp"      // places and sizes on an image
#include "pose.hpp"       // facings, angles, images and pose strings to rows
#include "read.hpp"       // text to table
#include "result.hpp"     // a value or an error, with warnings
#include "rows.hpp"       // the named points of typed tables
#include "schema.hpp"     // the games, the parts, and the shapes of their files
#include "skeleton.hpp"   // where each part goes
#include "table.hpp"      // typed and run-time tables
#include "transform.hpp"  // shifted, scaled, mirrored, converted
#include "write.hpp"      // table to text
