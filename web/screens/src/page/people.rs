//! The players on the island, where this page shows them.

use std::f32::consts::PI;

use glam::{IVec3, Vec2, Vec3};
use isles_art::Touch;
use isles_catalog::{Creature, Rest, Vehicle, Weapon};
use isles_features::emotes::Emoting;
use isles_features::piano::{self, Key};
use isles_island::bodies::Stance;
use isles_island::players::Player;
use isles_island::{Island, Slot, dizziness, seats};
use isles_play::Glimpse;
use isles_profile::{Emote, Look};
use isles_render::{Figure, Pose, Posture, figure_height};
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::{El, el};
use isles_wire::{Millis, PlayerId};

use super::{Aboard, Along, Page, aiming};

/// Beyond this many, the one muted longest ago is heard again.
const MOST_MUTED: usize = 100;
/// High enough that their feet are not in it.
pub(crate) const SITS_ON_THE_GROUND: f32 = 0.12;

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub slot: Slot,
    pub is_me: bool,
    pub player: Player,
    pub seen: Glimpse,
    pub emote: Option<Emote>,
    /// The cell of the desk chair that they are rolling about on.
    pub carries: Option<IVec3>,
    /// What they are riding. They are seen at its feet.
    pub mount: Option<Creature>,
    /// They are seen at their seat.
    pub aboard: Option<Aboard>,
    /// How far through a swing they are.
    pub swing: Option<f32>,
    /// How they sit at a piano, if they do.
    pub playing: Option<Posture>,
}

pub(crate) type Touches = [Option<(Key, Millis)>; 2];

fn at_the_keys(touches: Touches, emote: Option<Emote>, now: Millis) -> Posture {
    const PRESS_S: f32 = 0.3;
    const RINGS: Millis = Millis(1_200);
    let hand = |touch: Option<(Key, Millis)>, resting: f32| match touch {
        Some((key, at)) => Touch {
            along: 2.0 * f32::from(key.0) / f32::from(Key::COUNT - 1) - 1.0,
            press: 1.0 - (now.since(at).seconds() / PRESS_S).min(1.0).powi(2),
        },
        None => Touch { along: resting, press: 0.0 },
    };
    let is_sounding = touches.iter().flatten().any(|&(_, at)| now.since(at) < RINGS);
    Posture::of(Pose::Play, emote).playing([hand(touches[0], -0.5), hand(touches[1], 0.5)], is_sounding)
}

impl Person {
    pub fn figure(&self) -> Figure {
        let saddle = self.mount.and_then(|kind| kind.def().mount).map_or(0.0, |mount| mount.saddle);
        let figure = Figure::new(self.seen.feet + Vec3::Y * saddle, self.seen.yaw, self.player.look, self.posture());
        Figure { carries: self.carries, pitch: self.aboard.map_or(0.0, |aboard| aboard.pitch), ..figure }
    }

    pub fn posture(&self) -> Posture {
        let in_a_seat = self.aboard.map(|Aboard { kind, seat, .. }| match kind {
            Vehicle::MerryGoRound => Pose::Ride,
            _ if kind.def().is_stood_on => Pose::Scoot,
            _ if seat == 0 && !kind.is_ride() => Pose::Drive,
            _ => Pose::Sit,
        });
        let pose = in_a_seat.or(self.mount.map(|_| Pose::Ride)).unwrap_or(match self.seen.stance {
            Stance::Standing => Pose::Stand,
            Stance::Walking => Pose::Walk,
            Stance::Running => Pose::Run,
            Stance::Airborne => Pose::Jump,
            Stance::Swimming => Pose::Swim,
            Stance::Flying => Pose::Fly,
            Stance::Sitting => Pose::Sit,
            Stance::Lying => Pose::Lie,
        });
        let posture = self.playing.unwrap_or(Posture::of(pose, self.emote));
        self.swing.map_or(posture, |share| posture.swinging(share))
    }
}

#[derive(PartialEq)]
pub(super) struct Head {
    slot: Slot,
    at: Vec2,
    has_room: bool,
}

pub(super) fn follow_heads(page: &'static Page) {
    create_effect(move || {
        page.drawn.track();
        untrack(|| super::set_if_new(page.heads, page.place_heads()));
    });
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
                let mount = seats::mount_of(island, *slot);
                let aboard = self.view.crafts.borrow().seat_of(island, *slot);
                if let Some(Aboard { at, yaw, .. }) = aboard {
                    seen = Glimpse { feet: at, yaw, stance: Stance::Sitting };
                }
                if dizziness::is_dizzy(island, *slot) {
                    seen = Glimpse { feet: seen.feet + Vec3::Y * SITS_ON_THE_GROUND, stance: Stance::Sitting, ..seen };
                }
                let swung_at = self.view.swings.borrow().iter().find(|(by, _)| by == slot).map(|&(_, at)| at);
                let swing =
                    swung_at.map(|at| now.since(at).0 as f32 / Weapon::SWING_MS as f32).filter(|&share| share < 1.0);
                if is_me && emote.is_some() && mount.is_none() && seen.stance == Stance::Standing {
                    // On this page alone, so that the player sees their own face.
                    seen.yaw = self.view.orbit.get().yaw + PI;
                }
                let rolls = |at: &IVec3| island.grid().get(*at).def().seat.is_some_and(|seat| seat.rest == Rest::Roll);
                let carries = seats::spot_of(island, *slot).map(|at| at.cell()).filter(rolls);
                let touches = self.view.touches.borrow().iter().find(|(by, _)| by == slot).map(|&(_, touches)| touches);
                let playing = piano::played_by(island, *slot).filter(|_| seen.stance == Stance::Sitting);
                let playing = playing.map(|_| at_the_keys(touches.unwrap_or_default(), emote, now));
                let (slot, player) = (*slot, player.clone());
                Some(Person { slot, is_me, player, seen, emote, carries, mount, aboard, swing, playing })
            };
            island.rows::<Player>().iter().filter_map(person).collect()
        });
        people.unwrap_or_default()
    }

    /// As [`Page::select`], by the player's feet. Their own `Body` row is only where they last stood still.
    pub(crate) fn where_i_stand<T: PartialEq>(
        &'static self,
        read: fn(&Island, Vec3) -> Option<T>,
    ) -> ReadSignal<Option<T>> {
        create_selector(move || {
            self.ticked.track();
            self.session.with_island(|island, _, replica| read(island, replica.walker()?.row().feet.position()))?
        })
    }

    /// A dizzy friend under this pixel.
    pub(super) fn dizzy_friend_at(&self, pixel: Vec2) -> Option<Slot> {
        let camera = self.view.camera.get();
        let way = camera.ray(pixel, self.view.size.get());
        let is_struck = |person: &Person| {
            self.session.with_island(|island, _, _| dizziness::is_dizzy(island, person.slot)) == Some(true)
                && aiming::strike_box(camera.eye, way, person.seen.feet, 0.0, Vec3::splat(0.65)).is_some()
        };
        self.people().into_iter().filter(|person| !person.is_me).find(is_struck).map(|person| person.slot)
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
    pub(crate) fn head_of(&self, slot: Slot) -> Option<Vec2> {
        self.heads.with(|heads| heads.iter().find(|head| head.slot == slot).map(|head| head.at))
    }

    /// Whether there is no room for this player's name near their head.
    pub(crate) fn is_lost_in_a_crowd(&self, slot: Slot) -> bool {
        self.heads.with(|heads| heads.iter().any(|head| head.slot == slot && !head.has_room))
    }

    /// Where two players' name tags would cover each other, the later player's place is a row higher.
    fn place_heads(&self) -> Vec<Head> {
        const TAG_PX: Vec2 = Vec2::new(140.0, 28.0);
        /// Any higher, and nobody could tell whose name it is.
        const MOST_ROWS: f32 = 4.0;
        let mut heads: Vec<Head> = Vec::new();
        let beasts = self.beasts();
        for person in self.people() {
            let perched = beasts.iter().find(|beast| beast.with == Some((person.slot, Along::OnTheHead)));
            let bird = perched.map_or(0.0, |bird| bird.critter.beast.breed.extent().1);
            let Some(top) = self.top_of_head(&person, bird) else { continue };
            let mut at = top;
            while let Some(other) = heads.iter().find(|it| it.has_room && (at - it.at).abs().cmplt(TAG_PX).all()) {
                at.y = other.at.y - TAG_PX.y;
            }
            let has_room = top.y - at.y <= MOST_ROWS * TAG_PX.y;
            heads.push(Head { slot: person.slot, at: if has_room { at } else { top }, has_room });
        }
        heads
    }

    /// In whole pixels, and over the height of a `bird` that sits there.
    fn top_of_head(&self, person: &Person, bird: f32) -> Option<Vec2> {
        const HEADROOM: f32 = 0.14;
        if person.is_me && !self.view.shows_me() {
            return None;
        }
        let height = figure_height(person.player.look, person.posture().pose()) + bird + HEADROOM;
        let size = self.view.size.get();
        let pixel = self.view.camera.get().project(person.figure().position + Vec3::Y * height, size)?;
        Some(pixel.round()).filter(|pixel| pixel.abs().cmplt(size * 2.0).all())
    }
}

/// A `style` that gives an element `--shirt`, the colour that a player is known by.
pub(crate) fn shirt_style(look: Look) -> String {
    let [red, green, blue] = isles_render::shirt_colour(look);
    format!("--shirt:rgb({red},{green},{blue})")
}
