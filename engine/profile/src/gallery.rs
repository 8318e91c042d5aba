//! The drawings that a player keeps.
//!
//! Each change has a number, one higher than any that its device had seen. So copies merge with no clock: for each
//! drawing the change made last wins, and what two devices have hung meanwhile is all kept.

use isles_wire::codec::digest;
use serde::{Deserialize, Serialize};

use crate::changes;
use crate::drawing::Drawing;

pub const MOST_DRAWINGS: usize = 24;
pub const MOST_CHARACTERS: usize = 48_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gallery {
    /// The newest first.
    changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Change {
    number: u32,
    /// The digest of its text.
    drawing: u64,
    /// Empty once it has been taken down.
    text: String,
}

impl Change {
    fn order(&self) -> (u32, u64, bool) {
        (self.number, self.drawing, !self.text.is_empty())
    }
}

impl changes::Change for Change {
    const MOST_KEPT: usize = MOST_DRAWINGS;
    const MOST_CHARACTERS: usize = MOST_CHARACTERS;
    const MOST_REMOVED: usize = 200;

    fn subject(&self) -> u64 {
        self.drawing
    }

    fn text(&self) -> &str {
        &self.text
    }

    fn is_after(&self, other: &Change) -> bool {
        self.order() > other.order()
    }

    fn is_sound(&self) -> bool {
        let is_a_drawing = || Drawing::from_text(&self.text).is_some_and(|drawing| !drawing.is_blank());
        self.text.is_empty() || digest(self.text.as_bytes()) == self.drawing && is_a_drawing()
    }
}

impl Gallery {
    /// The newest first.
    pub fn drawings(&self) -> Vec<Drawing> {
        self.changes.iter().filter_map(|change| Drawing::from_text(&change.text)).collect()
    }

    /// Puts it first, and gives how many of the oldest had to go. Blank paper is not kept. A gallery that merging has
    /// overfilled stays that full, and no fuller.
    pub fn hang(&mut self, drawing: &Drawing) -> usize {
        let others = self.drawings().iter().filter(|other| *other != drawing).count();
        let (hung, characters) = self.fullness();
        self.change(drawing, drawing.to_text());
        while self.fullness().0 > hung.max(MOST_DRAWINGS) || self.fullness().1 > characters.max(MOST_CHARACTERS) {
            let Some(oldest) = self.changes.iter_mut().rfind(|change| !change.text.is_empty()) else { break };
            let drawing = oldest.drawing;
            // Emptied here as well, since a change with the last possible number would not outrank it.
            oldest.text.clear();
            self.change_by_digest(drawing, String::new());
        }
        (others + usize::from(!drawing.is_blank())).saturating_sub(self.drawings().len())
    }

    pub fn take_down(&mut self, drawing: &Drawing) {
        self.change(drawing, String::new());
    }

    /// Either way round it comes out the same. Whatever is not a drawing is left out.
    pub fn merge(&mut self, other: &Gallery) {
        self.changes = changes::merged(&self.changes, &other.changes);
    }

    /// Equal for two copies that have nothing to tell each other.
    pub fn digest(&self) -> u64 {
        digest(&isles_wire::codec::encode(&self.changes.iter().map(Change::order).collect::<Vec<_>>()))
    }

    /// How many drawings, in how many characters.
    fn fullness(&self) -> (usize, usize) {
        let lengths = self.changes.iter().map(|change| change.text.len());
        (lengths.clone().filter(|&length| length > 0).count(), lengths.sum())
    }

    fn change(&mut self, drawing: &Drawing, text: String) {
        self.change_by_digest(digest(drawing.to_text().as_bytes()), text);
    }

    fn change_by_digest(&mut self, drawing: u64, text: String) {
        let number = self.changes.first().map_or(0, |newest| newest.number).saturating_add(1);
        self.merge(&Gallery { changes: vec![Change { number, drawing, text }] });
    }
}
