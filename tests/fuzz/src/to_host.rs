//! What a page says to its host. It is the owner's, so no command is refused out of hand.

use std::rc::Rc;

use isles_island::file;
use isles_play::TICK;
use isles_wire::{LinkId, PlayerId};

use crate::table::{LINK, RULES, Table};
use crate::{joined, messages};

const MOST_MESSAGES: usize = 32;

/// The same messages also come from a stranger who has yet to say hello.
pub fn feed(bytes: &[u8]) {
    let (Table { mut host, mut now, .. }, stranger) = (Table::new(), LinkId(2));
    host.connect(now, stranger, PlayerId([2; 16]), "Theo");
    for message in messages(bytes).take(MOST_MESSAGES) {
        now += TICK;
        host.receive(now, stranger, message);
        host.receive(now, LINK, message);
        host.tick(now);
    }
    assert!(
        file::open(RULES.with(Rc::clone), &file::save(host.island())).is_ok(),
        "a page has spoiled the island's file"
    );
}

pub fn samples() -> Vec<Vec<u8>> {
    let mut table = Table::new();
    let greeting = std::mem::take(&mut table.to_host);
    table.play();
    let alone = table.to_host.iter().map(|message| joined([message.clone()]));
    alone.chain([joined(table.to_host.clone()), joined(greeting.into_iter().chain(table.to_host.clone()))]).collect()
}
