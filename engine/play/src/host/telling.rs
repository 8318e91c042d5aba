//! Turns each tick's journal into what every link is told.

use isles_island::{Changes, Island, Outcome, Refusal, RowChange, Viewer};
use isles_wire::limits::SNAPSHOT_BYTES;
use isles_wire::{Lane, LinkId, Millis, codec};

use super::Outgoing;
use super::heir::Feed;
use super::links::{Link, Stage};
use crate::protocol::ToPage;

/// A row on the unreliable lane that has been still for this long is sent once more, reliably.
const AT_REST_AFTER: Millis = Millis(250);
/// The reasons sent to one link in one tick. The commands beyond them are taken back all the same.
const MOST_REFUSALS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Feeding {
    Nobody,
    Starting,
    Running,
}

pub(super) struct Telling {
    /// The latest change to each row that some page may have missed, and when it was made.
    restless: Vec<(RowChange, Millis)>,
    newcomers: Vec<LinkId>,
    answers: Vec<(LinkId, Vec<Refusal>)>,
    feeding: Feeding,
}

impl Telling {
    /// A new host cannot know what the last one's pages missed, so every moving row starts out restless.
    pub fn new(island: &Island) -> Telling {
        let moving = island.rows_seen_by(Viewer::Heir).into_iter().filter(|row| row.lane == Lane::Unreliable);
        let restless = moving.map(|row| (row, island.clock())).collect();
        Telling { restless, newcomers: Vec::new(), answers: Vec::new(), feeding: Feeding::Nobody }
    }

    pub fn welcome(&mut self, link: LinkId) {
        self.newcomers.push(link);
    }

    pub fn answer(&mut self, link: LinkId, outcome: Outcome) {
        let at = self.answers.iter().position(|(other, _)| *other == link).unwrap_or_else(|| {
            self.answers.push((link, Vec::new()));
            self.answers.len() - 1
        });
        let refused = &mut self.answers[at].1;
        refused.extend(outcome.err().filter(|_| refused.len() < MOST_REFUSALS));
    }

    pub fn forget(&mut self, link: LinkId) {
        self.newcomers.retain(|other| *other != link);
        self.answers.retain(|(other, _)| *other != link);
    }

    pub fn start_feed(&mut self) {
        self.feeding = Feeding::Starting;
    }

    pub fn tell(&mut self, island: &mut Island, out: &mut Vec<Outgoing>) {
        let mut sure = island.take_changes();
        self.feed(island, &sure, out);
        let fleeting = self.split_lanes(&mut sure);
        for &(link, Link { stage, .. }) in island.rows::<Link>() {
            let Stage::Playing { slot, done, .. } = stage else { continue };
            let viewer = Viewer::Player(slot);
            let mut send = |lane, message| out.push(Outgoing::Send { link, lane, bytes: codec::encode(&message) });
            let answer = self.answers.iter().position(|(other, _)| *other == link).map(|at| self.answers.remove(at).1);
            let mut changes = sure.seen_by(viewer);
            if self.newcomers.contains(&link) {
                send(Lane::Reliable, ToPage::Welcome { slot, island: island.portrait(viewer) });
                changes = Changes { clock: sure.clock, ..Changes::default() };
            }
            if answer.is_some() || !changes.is_empty() {
                send(Lane::Reliable, ToPage::Update { changes, done, refused: answer.unwrap_or_default() });
            }
            // A page knows best where its own player is.
            let mut snapshot = fleeting.seen_by(viewer);
            snapshot.rows.retain(|row| !row.belongs_to(slot));
            trim(&mut snapshot);
            if !snapshot.is_empty() {
                send(Lane::Unreliable, ToPage::Snapshot(snapshot));
            }
        }
        self.newcomers.clear();
    }

    fn feed(&mut self, island: &Island, changes: &Changes, out: &mut Vec<Outgoing>) {
        let feed = match self.feeding {
            Feeding::Nobody => return,
            Feeding::Starting => Feed::Whole(island.portrait(Viewer::Heir)),
            Feeding::Running => Feed::Tick(changes.clone()),
        };
        self.feeding = Feeding::Running;
        out.push(Outgoing::Feed(codec::encode(&feed)));
    }

    /// Takes the unreliable rows out of `sure`, and puts in those that have come to rest.
    fn split_lanes(&mut self, sure: &mut Changes) -> Changes {
        let clock = sure.clock;
        self.restless.retain(|(old, _)| sure.rows.iter().all(|new| new.id != old.id));
        let rows: Vec<RowChange> = sure.rows.extract_if(.., |row| row.lane == Lane::Unreliable).collect();
        let at_rest = self.restless.extract_if(.., |(_, since)| clock.since(*since) >= AT_REST_AFTER);
        sure.rows.extend(at_rest.map(|(row, _)| row));
        self.restless.extend(rows.iter().map(|row| (row.clone(), clock)));
        Changes { clock, cells: Vec::new(), rows }
    }
}

/// What does not fit in one frame waits for its next change, or for its rest.
fn trim(snapshot: &mut Changes) {
    const HEADER_BYTES: usize = 32;
    let mut used = HEADER_BYTES;
    snapshot.rows.retain(|row| {
        used += row.most_bytes();
        used <= SNAPSHOT_BYTES
    });
}
