//! The players on the island, where this page shows them.

use std::f32::consts::PI;

use glam::{IVec3, Vec2, Vec3};
use isles_catalog::Rest;
use isles_features::emotes::Emoting;
use isles_island::Slot;
use isles_island::bodies::Stance;
use isles_island::players::Player;
use isles_island::seats::Seated;
use isles_play::Glimpse;
use isles_profile::{Emote, Look};
use isles_render::{Pose, Posture, figure_height};
use isles_session::browser;
use isles_ui::{El, el};
use isles_wire::PlayerId;

use super::Page;

/// Beyond this many, the one muted longest ago is heard again.
const MOST_MUTED: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub slot: Slot,
    pub is_me: bool,
    pub player: Player,
    pub seen: Glimpse,
    pub emote: Option<Emote>,
    /// The cell of the desk chair that they are rolling about on.
    pub carries: Option<IVec3>,
}

impl Person {
    pub fn posture(&self) -> Posture {
        let pose = match self.seen.stance {
            Stance::Standing => Pose::Stand,
            Stance::Walking => Pose::Walk,
            Stance::Running => Pose::Run,
            Stance::Airborne => Pose::Jump,
            Stance::Swimming => Pose::Swim,
            Stance::Flying => Pose::Fly,
            Stance::Sitting => Pose::Sit,
            Stance::Lying => Pose::Lie,
        };
        Posture::of(pose, self.emote)
    }
}

impl Page {
    pub fn people(&self) -> Vec<Person> {
        let now = browser::now();
        let people = self.session.with_island(|island, me, replica| {
            let mine = replica.walker().map(|me| Glimpse { feet: me.feet(), yaw: me.yaw(), stance: me.stance() });
            let person = |(slot, player): &(Slot, Player)| {
                let is_me = *slot == me;
                let mut seen = if is_me { mine } else { replica.glimpse(now, *slot) }?;
                let emote = island.get::<Emoting>(slot).map(|emoting| emoting.emote);
                if is_me && emote.is_some() && seen.stance == Stance::Standing {
                    // On this page alone, so that the player sees their own face.
                    seen.yaw = self.view.orbit.get().yaw + PI;
                }
                let rolls = |at: &IVec3| island.grid().get(*at).def().seat.is_some_and(|seat| seat.rest == Rest::Roll);
                let carries = island.get::<Seated>(slot).map(|seated| seated.0.cell()).filter(rolls);
                Some(Person { slot: *slot, is_me, player: player.clone(), seen, emote, carries })
            };
            island.rows::<Player>().iter().filter_map(person).collect()
        });
        people.unwrap_or_default()
    }

    pub(crate) fn mute(&self, player: PlayerId, on: bool) {
        self.muted.update(|muted| {
            muted.retain(|&other| other != player);
            if on {
                muted.insert(0, player);
                muted.truncate(MOST_MUTED);
            }
        });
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
        const HEADROOM: f32 = 0.14;
        if person.is_me && !self.view.shows_me() {
            return None;
        }
        let height = figure_height(person.player.look, person.posture().pose()) + HEADROOM;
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
