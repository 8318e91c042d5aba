//! What a page says to its host. It is the owner's, so no command is refused out of hand.

use std::cell::Cell;
use std::rc::Rc;

use isles_island::about::{self, About};
use isles_island::file;
use isles_play::{TICK, Ticket};
use isles_wire::{LinkId, PlayerId};

use crate::table::{LINK, RULES, Table, new_page};
use crate::{joined, messages};

const MOST_MESSAGES: usize = 32;
const MOST_CHANGES: u64 = 100;

thread_local! {
    /// Opening and saving an island take far longer than a command, so one serves until it has had `MOST_CHANGES`.
    static IN_USE: Cell<Option<Table>> = const { Cell::new(None) };
}

/// The same messages also come from a stranger who has yet to say hello.
pub fn feed(bytes: &[u8]) {
    let (mut table, stranger) = (IN_USE.take().unwrap_or_else(Table::new), LinkId(2));
    let Table { host, now, .. } = &mut table;
    let owner = About::of(host.island()).expect("a sound sample").owner;
    host.connect(*now, LINK, owner, "Mina");
    new_page(Ticket(now.0)).take_outgoing().iter().for_each(|(_, greeting)| host.receive(*now, LINK, greeting));
    host.connect(*now, stranger, PlayerId([2; 16]), "Theo");
    for message in messages(bytes).take(MOST_MESSAGES) {
        *now += TICK;
        host.receive(*now, stranger, message);
        host.receive(*now, LINK, message);
    }
    *now += TICK;
    host.tick(*now);
    host.take_outgoing();
    if about::changes_this_spell(host.island()) < MOST_CHANGES {
        return IN_USE.set(Some(table));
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
