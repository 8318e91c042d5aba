//! What a host leaves to its heir, once it is unsealed: one tick's changes, which can write any row. The heir hosts it.

use std::rc::Rc;

use isles_island::{Changes, Island, Portrait, Viewer};
use isles_play::{Host, TICK, Ticket};
use isles_wire::{Lane, Millis, PlayerId, codec};

use crate::table::{LINK, RULES, Table, new_page};

thread_local! {
    static WHOLE: Portrait = played().host.island().portrait(Viewer::Heir);
}

fn played() -> Table {
    let mut table = Table::new();
    table.play();
    table
}

pub fn feed(bytes: &[u8]) {
    let Ok(changes) = codec::decode::<Changes>(bytes) else { return };
    let mut island = Island::from_portrait(RULES.with(Rc::clone), WHOLE.with(Portrait::clone)).expect("a sound sample");
    if island.apply(&changes, Lane::Reliable).is_err() {
        return;
    }
    let (host, now) = (Host::succeed(island, Vec::new(), Millis(0)), TICK);
    let mut table = Table { host, page: new_page(Ticket(1)), now, to_host: Vec::new(), to_page: Vec::new() };
    table.host.connect(now, LINK, PlayerId([2; 16]), "Theo");
    table.tick();
    table.now += Millis(5000);
    table.play();
}

/// One row of each table.
pub fn samples() -> Vec<Vec<u8>> {
    let table = played();
    let mut rows = table.host.island().rows_seen_by(Viewer::Heir);
    rows.dedup_by_key(|row| codec::encode(&row.id)[0]);
    let clock = table.host.island().clock();
    rows.into_iter().map(|row| codec::encode(&Changes { clock, cells: Vec::new(), rows: vec![row] })).collect()
}
