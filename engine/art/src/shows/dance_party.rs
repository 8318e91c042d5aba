//! Musical statues, with the viewer in the middle. The music stops, and the penguin does not.

use std::f32::consts::TAU;

use isles_catalog::Creature::Penguin;
use isles_profile::look::{Hat, Species};
use isles_profile::{Emote, Look};

use super::Studio;
use super::stage::{Stage, WHITE, scatter};
use crate::sound::Sound::{self, Boing, Cheer, Groove, Honk, Squeak, Swish};

#[rustfmt::skip]
pub(super) const CUES: &[(u8, Sound)] = &[
    (0, Groove), (10, Groove), (20, Groove), (30, Groove), (40, Groove), (50, Groove), (60, Swish), (70, Squeak),
    (80, Squeak), (90, Honk), (102, Boing), (108, Cheer), (110, Groove), (120, Groove), (130, Groove), (140, Groove),
    (150, Groove),
];

const LIGHTS: [u32; 5] = [0xff6fb5, 0xffd84d, 0x4fd8f7, 0x8be86a, 0xb58bff];

pub(super) fn script(stage: &mut Stage, studio: &Studio) {
    let (time_s, is_frozen) = (stage.time_s, stage.during(6.0, 11.0));
    // Everything but the penguin stands still.
    stage.time_s = if is_frozen { 6.0 } else { time_s };
    disco(stage);
    let friend = |number, species, hat| Look { hat, ..Look::rolled(number).turned_into(species) };
    let dancers = [
        (friend(2, Species::Cat, Hat::Party), 62.0),
        (friend(6, Species::Bear, Hat::Headphones), 258.0),
        (studio.viewer, 160.0),
    ];
    let emote = if (8.6..11.0).contains(&time_s) { Emote::Giggle } else { Emote::Dance };
    for (look, x) in dancers {
        let (x, up) = (x + 9.0 * stage.wave(TAU / 2.0, 0.0), 4.0 * stage.wave(TAU, 0.0).abs());
        stage.oval(x, 149.0, 44.0, 9.0, 0x1b1433).faint(0.3);
        stage.figure(look, Some(emote), x, 148.0 - up, 104.0);
    }
    stage.time_s = time_s;
    if is_frozen {
        stage.slab(160.0, 90.0, 320.0, 180.0, 0x1b1433).faint(0.3);
    }

    let x = stage.ease(&[(4.0, -30.0), (9.0, 208.0), (11.0, 208.0), (13.0, 112.0), (15.6, 208.0)]);
    stage.oval(x, 172.0, 70.0, 15.0, 0xfff7c9).faint(if is_frozen { 0.75 } else { 0.0 });
    let is_caught = stage.during(9.0, 10.2);
    let (twirl, jig) = if is_caught { (-1.0, 0.0) } else { (stage.wave(5.0, 0.0) * 3.0, stage.wave(2.0 * TAU, 0.0)) };
    let (y, flip) = (146.0 - 3.0 * jig.abs() - 70.0 * stage.hops(10.2, 11.0, 1.0), TAU * stage.through(10.2, 11.0));
    stage
        .beast((Penguin, 0), !is_caught, x, y, if is_caught { 56.0 } else { 68.0 })
        .widened(twirl.clamp(-1.0, 1.0))
        .turned(flip + 0.2 * jig);
    if is_caught {
        stage.text("❗", x, 106.0, 22.0);
    }
    stage.burst("⭐", 208.0, 90.0, 10.7);
    for scrap in (0..50).filter(|_| time_s > 11.0) {
        let fallen = (time_s - 11.0) * (50.0 + 30.0 * scatter(scrap + 60)) - 120.0 * scatter(scrap + 120);
        let x = 320.0 * scatter(scrap) + 5.0 * stage.wave(3.0, scrap as f32);
        stage.slab(x, fallen % 200.0 - 6.0, 5.0, 3.0, LIGHTS[scrap as usize % 5]).turned(0.08 * fallen);
    }
}

fn disco(stage: &mut Stage) {
    stage.wash(0x2a1668, 0x8a3fc0);
    for (beam, colour) in (0_u8..).map(f32::from).zip(LIGHTS) {
        let (x, lean) = (32.0 + 64.0 * beam, 0.45 * stage.wave(TAU / 4.0, 2.0 * beam));
        stage.oval(x - 100.0 * lean, 100.0, 46.0, 230.0, colour).turned(lean).faint(0.22);
        stage.oval(x, 0.0, 18.0, 14.0, colour);
    }
    stage.slab(160.0, 153.0, 320.0, 54.0, 0x241455);
    // Two changes a second, well short of a flicker.
    let beat = (stage.time_s * 2.0) as usize;
    for (row, column) in (0..3).flat_map(|row| (0..10).map(move |column| (row, column))) {
        let (width, colour) = (33.0 + 5.0 * row as f32, LIGHTS[(column + 2 * row + beat) % 5]);
        stage
            .slab(160.0 + (column as f32 - 4.5) * width, 136.0 + 17.5 * row as f32, width - 2.0, 15.5, colour)
            .faint(0.8);
    }
    stage.slab(160.0, 8.0, 1.5, 16.0, WHITE);
    stage.oval(160.0, 26.0, 28.0, 28.0, 0xa9b4dd);
    for facet in 0..20 {
        let (across, down) = ((facet % 5 - 2) as f32, (facet / 5 - 2) as f32 + 0.5);
        let glint = 0.55 + 0.45 * stage.wave(4.0, 5.0 * facet as f32) - f32::from(across.abs() + down.abs() > 3.0);
        stage.slab(160.0 + 5.0 * across, 26.0 + 5.0 * down, 4.0, 4.0, WHITE).faint(glint);
    }
}
