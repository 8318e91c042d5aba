//! The players on the island, where this page shows them.

use glam::{Vec2, Vec3};
use isles_island::Slot;
use isles_island::bodies::Stance;
use isles_island::players::Player;
use isles_play::Glimpse;
use isles_profile::Look;
use isles_session::browser;
use isles_ui::{El, el};

use super::Page;

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub slot: Slot,
    pub is_me: bool,
    pub player: Player,
    pub seen: Glimpse,
}

impl Page {
    pub fn people(&self) -> Vec<Person> {
        let now = browser::now();
        let people = self.session.with_island(|island, me, replica| {
            let mine = replica.walker().map(|me| Glimpse { feet: me.feet(), yaw: me.yaw(), stance: me.stance() });
            let person = |(slot, player): &(Slot, Player)| {
                let seen = if *slot == me { mine } else { replica.glimpse(now, *slot) }?;
                Some(Person { slot: *slot, is_me: *slot == me, player: player.clone(), seen })
            };
            island.rows::<Player>().iter().filter_map(person).collect()
        });
        people.unwrap_or_default()
    }

    /// An element that keeps its place over a player's head.
    pub(crate) fn over_head(&'static self, slot: Slot, class: &str) -> El {
        let placed = |at: Vec2| format!("translate:{}px {}px", at.x as i32, at.y as i32);
        el("div", &format!("over-head {class}"))
            .attr_with("style", move || Some(self.head_of(slot).map_or("display:none".to_owned(), placed)))
    }

    /// The pixel over a player's head, unless that is behind the camera. It follows the frames.
    ///
    /// Where two players' name tags would cover each other, the later player's place is a row higher.
    pub(crate) fn head_of(&self, slot: Slot) -> Option<Vec2> {
        const TAG_PX: Vec2 = Vec2::new(140.0, 28.0);
        self.drawn.track();
        let mut taken: Vec<Vec2> = Vec::new();
        for person in self.people() {
            let Some(mut place) = self.top_of_head(&person) else { continue };
            while let Some(other) = taken.iter().find(|other| (place - **other).abs().cmplt(TAG_PX).all()) {
                place.y = other.y - TAG_PX.y;
            }
            if person.slot == slot {
                return Some(place);
            }
            taken.push(place);
        }
        None
    }

    /// In whole pixels.
    fn top_of_head(&self, person: &Person) -> Option<Vec2> {
        const TOP_OF_HEAD: f32 = 1.75;
        const SITTING_DROP: f32 = 0.5;
        if person.is_me && !self.view.shows_me() {
            return None;
        }
        let height = TOP_OF_HEAD - if person.seen.stance == Stance::Sitting { SITTING_DROP } else { 0.0 };
        let size = self.view.size.get();
        let pixel = self.view.camera.get().project(person.seen.feet + Vec3::Y * height, size)?;
        Some(pixel.round()).filter(|pixel| pixel.abs().cmplt(size * 2.0).all())
    }
}

/// A `style` that gives an element `--shirt`, the colour that a player is known by.
pub(crate) fn shirt_style(look: Look) -> String {
    let [red, green, blue] = isles_render::shirt_colour(look);
    format!("--shirt:rgb({red},{green},{blue})")
}
