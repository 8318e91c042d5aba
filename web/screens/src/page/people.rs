//! The players on the island, where this page shows them.

use glam::Vec3;
use isles_island::Slot;
use isles_island::bodies::Stance;
use isles_island::players::Player;
use isles_play::Glimpse;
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

    /// An element that keeps its place over a player's head, and hides while they are out of sight.
    pub(crate) fn over_head(&'static self, slot: Slot, class: &str) -> El {
        const TOP_OF_HEAD: f32 = 1.75;
        const SITTING_DROP: f32 = 0.5;
        el("div", &format!("over-head {class}")).attr_with("style", move || {
            self.drawn.track();
            let person = self.people().into_iter().find(|person| person.slot == slot);
            let pixel =
                person.filter(|person| !(person.is_me && self.view.orbit.get().is_first_person())).and_then(|person| {
                    let height = TOP_OF_HEAD - if person.seen.stance == Stance::Sitting { SITTING_DROP } else { 0.0 };
                    self.view.camera.get().project(person.seen.feet + Vec3::Y * height, self.view.size.get())
                });
            Some(pixel.map_or("display:none".to_owned(), |at| format!("translate:{}px {}px", at.x as i32, at.y as i32)))
        })
    }
}

/// A `style` that gives an element `--shirt`, the colour that a player is known by.
pub(crate) fn shirt_style(look: u32) -> String {
    let [red, green, blue] = isles_render::shirt_colour(look);
    format!("--shirt:rgb({red},{green},{blue})")
}
