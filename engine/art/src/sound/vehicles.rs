//! Each vehicle's horn and engine, in the catalog's order.

use isles_catalog::Vehicle;

use super::Note;
use super::Voice::{self, Bell, Bleat, Flute, Hiss, Marimba, Reed, Round, Whoosh};
use super::effects::note;

/// Two toots of a chord, the second held for `held_s`.
const fn toots(voice: Voice, [low, high]: [u8; 2], held_s: f32) -> [Note; 4] {
    [
        note(voice, low, 0.15).loud(0.22),
        note(voice, high, 0.15).loud(0.2),
        note(voice, low, held_s).at(0.18).loud(0.22),
        note(voice, high, held_s).at(0.18).loud(0.2),
    ]
}

/// Four notes, one after another.
const fn tune(voice: Voice, [a, b, c, d]: [u8; 4], step_s: f32) -> [Note; 4] {
    [
        note(voice, a, 1.4 * step_s).loud(0.3),
        note(voice, b, 1.4 * step_s).at(step_s).loud(0.3),
        note(voice, c, 1.4 * step_s).at(2.0 * step_s).loud(0.3),
        note(voice, d, 3.5 * step_s).at(3.0 * step_s).loud(0.3),
    ]
}

/// A hum that fades as the next one swells, under `N - 1` beats that share a quarter of a second evenly.
const fn running<const N: usize>(hum: Voice, pitch: u8, beat: Note) -> [Note; N] {
    let mut notes = [note(hum, pitch, 0.36).loud(0.07); N];
    let mut index = 1;
    while index < N {
        notes[index] =
            beat.at((index - 1) as f32 * 0.25 / (N - 1) as f32).loud(if index % 2 == 1 { 0.16 } else { 0.11 });
        index += 1;
    }
    notes
}

pub(super) const HORNS: [&[Note]; Vehicle::ALL.len()] = [
    &toots(Reed, [69, 73], 0.26),
    &toots(Flute, [64, 71], 0.5),
    &toots(Reed, [52, 56], 0.35),
    &tune(Bell, [96, 98, 96, 98], 0.09),
    &tune(Bell, [81, 76, 81, 76], 0.16),
    &toots(Reed, [58, 62], 0.5),
    &toots(Flute, [50, 57], 1.1),
    &tune(Reed, [72, 76, 79, 84], 0.08),
    &tune(Flute, [72, 79, 76, 84], 0.15),
    &toots(Bleat, [64, 67], 0.2),
    &toots(Reed, [77, 81], 0.14),
    &tune(Flute, [79, 84, 88, 91], 0.13),
    &tune(Flute, [84, 81, 77, 89], 0.18),
];

pub(super) const ENGINES: [&[Note]; Vehicle::ALL.len()] = [
    &running::<5>(Reed, 45, note(Marimba, 52, 0.08).slide(-4)),
    &running::<4>(Whoosh, 84, note(Round, 53, 0.1).slide(7)),
    &running::<3>(Reed, 38, note(Hiss, 68, 0.13).slide(-6)),
    &running::<2>(Whoosh, 72, note(Hiss, 88, 0.02)),
    &running::<3>(Whoosh, 66, note(Marimba, 70, 0.05)),
    &running::<4>(Reed, 40, note(Marimba, 47, 0.11).slide(-3)),
    &running::<2>(Whoosh, 80, note(Marimba, 45, 0.24).slide(-3)),
    &running::<4>(Flute, 57, note(Hiss, 76, 0.08).slide(-10)),
    &running::<3>(Whoosh, 70, note(Whoosh, 78, 0.2)),
    &running::<6>(Reed, 50, note(Hiss, 82, 0.05)),
    &running::<7>(Reed, 54, note(Marimba, 59, 0.06).slide(-3)),
    &running::<3>(Flute, 60, note(Marimba, 67, 0.14)),
    &running::<2>(Flute, 55, note(Marimba, 74, 0.08)),
];
