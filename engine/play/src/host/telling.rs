//! Turns each tick's journal into what every link is told.

use isles_features::worlds;
use isles_island::{Changes, Island, Outcome, Refusal, RowChange, Snapshot, Viewer};
use isles_wire::limits::SNAPSHOT_BYTES;
use isles_wire::{Lane, LinkId, Millis, codec};

use super::Outgoing;
use super::links::{Link, Visit};
use crate::protocol::{Sequence, ToPage};

/// A row on the unreliable lane that has been still for this long is sent once more, reliably.
const AT_REST_AFTER: Millis = Millis(250);
/// Between these, moving rows go in brief. A page that has missed a leap, or many strides, is put right by the next.
const WHOLE_EVERY: Millis = Millis(500);
/// The reasons sent to one link in one tick. The commands beyond them are taken back all the same.
const MOST_REFUSALS: usize = 16;

pub(super) struct Telling {
    /// The latest change to each row that some page may have missed, and when it was made.
    restless: Vec<(RowChange, Millis)>,
    /// Each with the last command of its stay, if it has been here before.
    newcomers: Vec<(LinkId, Option<Sequence>)>,
    answers: Vec<(LinkId, Vec<Refusal>)>,
    told_at: Millis,
}

impl Telling {
    /// A new host cannot know what the last one's pages missed, so every moving row starts out restless.
    pub fn new(island: &Island) -> Telling {
        let moving = island.rows_seen_by(Viewer::Heir).into_iter().filter(|row| row.lane == Lane::Unreliable);
        let restless = moving.map(|row| (row, island.clock())).collect();
        Telling { restless, newcomers: Vec::new(), answers: Vec::new(), told_at: island.clock() }
    }

    pub fn welcome(&mut self, link: LinkId, done: Option<Sequence>) {
        self.newcomers.push((link, done));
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
        self.newcomers.retain(|(other, _)| *other != link);
        self.answers.retain(|(other, _)| *other != link);
    }

    /// The links that the next telling will give a new `done`.
    pub fn answered(&self) -> Vec<LinkId> {
        self.newcomers.iter().map(|&(link, _)| link).chain(self.answers.iter().map(|&(link, _)| link)).collect()
    }

    pub fn tell(&mut self, island: &Island, mut sure: Changes, out: &mut Vec<Outgoing>) {
        let (fleeting, room) = (self.split_lanes(&mut sure), worlds::setting(island).map(|it| it.room));
        for &(link, ref row) in island.rows::<Link>() {
            let Some(Visit { slot, done, .. }) = Link::visit(row) else { continue };
            let viewer = Viewer::Player(slot);
            let mut send = |lane, message| out.push(Outgoing::Send { link, lane, bytes: codec::encode(&message) });
            let answer = self.answers.iter().position(|(other, _)| *other == link).map(|at| self.answers.remove(at).1);
            let mut changes = sure.seen_by(viewer);
            if let Some(&(_, done)) = self.newcomers.iter().find(|(other, _)| *other == link) {
                send(Lane::Reliable, ToPage::Welcome { slot, island: island.portrait(viewer), done });
                changes = Changes { clock: sure.clock, ..Changes::default() };
            }
            if answer.is_some() || !changes.is_empty() {
                send(Lane::Reliable, ToPage::Update { changes, done, refused: answer.unwrap_or_default() });
            }
            // A page knows best where its own player is.
            let moving = fleeting.iter().filter(|row| viewer.sees(row) && !row.belongs_to(slot));
            if let Some(snapshot) = Snapshot::of(sure.clock, moving, SNAPSHOT_BYTES) {
                let message = match room {
                    Some(room) => ToPage::SnapshotOf(room, snapshot),
                    None => ToPage::Snapshot(snapshot),
                };
                send(Lane::Unreliable, message);
            }
        }
        self.newcomers.clear();
    }

    /// Takes the unreliable rows out of `sure`, and puts in those that have come to rest. Abridges both.
    fn split_lanes(&mut self, sure: &mut Changes) -> Vec<RowChange> {
        let clock = sure.clock;
        self.restless.retain(|(old, _)| sure.rows.iter().all(|new| new.id != old.id));
        let mut rows: Vec<RowChange> = sure.rows.extract_if(.., |row| row.lane == Lane::Unreliable).collect();
        sure.rows.iter_mut().for_each(RowChange::abridge);
        let at_rest = self.restless.extract_if(.., |(_, since)| clock.since(*since) >= AT_REST_AFTER);
        sure.rows.extend(at_rest.map(|(row, _)| row));
        self.restless.extend(rows.iter().map(|row| (row.clone(), clock)));
        if std::mem::replace(&mut self.told_at, clock).0 / WHOLE_EVERY.0 != clock.0 / WHOLE_EVERY.0 {
            // Those too whose page's report has just missed this tick.
            rows = self.restless.iter().map(|(row, _)| row.clone()).collect();
        } else {
            rows.iter_mut().for_each(RowChange::abridge);
        }
        rows
    }
}
