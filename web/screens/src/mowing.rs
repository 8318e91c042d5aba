//! The lawn mower's clippings.

use isles_art::sound::Sound;
use isles_catalog::{Cell, Vehicle};
use isles_features::mower;
use isles_play::Event;
use isles_render::Burst;

use crate::page::Page;

/// It may have gone on this far by the time that the host's word comes.
const JUST_BEHIND: f32 = 4.0;

pub fn install(page: &'static Page) {
    page.on_event(move |event| {
        let Event::Cells(changes) = event else { return };
        let Some(cut) = changes.iter().find(|change| mower::cuts(change.before) && change.after == Cell::AIR) else {
            return;
        };
        let is_by_a_mower = page.view.crafts.borrow().all.iter().any(|(_, craft)| {
            craft.machine.kind == Vehicle::Mower
                && craft.machine.is_running
                && craft.floor.distance(cut.at.centre()) < JUST_BEHIND
        });
        if is_by_a_mower {
            page.view.burst(cut.at.cell(), cut.before, Burst::Clippings);
            page.sound_from(cut.at.centre(), Sound::Mow, 1.0);
        }
    });
}
