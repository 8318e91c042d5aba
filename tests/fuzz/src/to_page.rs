//! What a host says to a page, from its welcome on.

use glam::Vec2;
use isles_features::tools::Undo;
use isles_island::players::Player;
use isles_play::{TICK, Ticket};
use isles_voxels::body::Intent;
use isles_wire::Millis;

use crate::table::{Table, new_page};
use crate::{joined, messages};

const MOST_MESSAGES: usize = 32;

pub fn feed(bytes: &[u8]) {
    let (mut page, mut now) = (new_page(Ticket(1)), Millis(0));
    for message in messages(bytes).take(MOST_MESSAGES) {
        now += TICK;
        if page.receive(now, message).is_err() {
            return;
        }
        page.advance(now, &Intent { heading: Vec2::X, jump: true, ..Intent::default() });
        page.send(&Undo);
        let players = page.view().into_iter().flat_map(|(island, _)| island.rows::<Player>());
        players.for_each(|&(slot, _)| _ = page.glimpse(now, slot));
    }
}

pub fn samples() -> Vec<Vec<u8>> {
    let mut table = Table::new();
    table.play();
    let welcome = || table.to_page[0].clone();
    let each = table.to_page.iter().skip(1).map(|message| joined([welcome(), message.clone()]));
    each.chain([joined(table.to_page.clone())]).collect()
}
