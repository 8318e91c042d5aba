//! The animals and pets on the island, where this page shows them.

use glam::{Quat, Vec2, Vec3};
use isles_art::sound::Sound;
use isles_catalog::{Cell, Item, Shape};
use isles_island::creatures::CreatureId;
use isles_island::{Slot, edits};
use isles_render::{Breed, Critter};
use isles_session::browser::roll;
use isles_ui::widgets::{emoji, typed};
use isles_ui::{El, el, t};
use isles_voxels::cast_ray;

use super::{Page, Person, Toy, aiming};

/// In cells. What happens further off is not heard.
const EARSHOT: f32 = 40.0;
/// The least that a finger has to aim at, from the middle.
const FINGER: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Island(CreatureId),
    Player(Slot),
}

/// How one goes along with a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Along {
    Under,
    Behind,
    OnTheHead,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighted {
    pub whose: Whose,
    pub critter: Critter,
    pub with: Option<(Slot, Along)>,
    /// A parrot that is saying what its owner has said.
    pub repeats: bool,
}

impl Sighted {
    /// Puts it where it goes along with this player.
    pub(crate) fn along(mut self, person: &Person, along: Along) -> Sighted {
        let Person { seen, .. } = *person;
        let on_a_mount = person.mount.and_then(|kind| kind.def().mount).map(|mount| mount.pillion);
        let (back, height) = on_a_mount.or(person.aboard.map(|aboard| aboard.kind.def().pillion)).unwrap_or_default();
        let turn = Quat::from_rotation_y(seen.yaw) * Quat::from_rotation_x(-person.figure().pitch);
        self.critter.yaw = seen.yaw;
        self.critter.feet = match along {
            Along::Under => seen.feet,
            Along::Behind => seen.feet + turn * Vec3::new(0.0, height, -back),
            Along::OnTheHead => person.figure().perch(0.0),
        };
        Sighted { with: Some((person.slot, along)), ..self }
    }

    /// How far along a ray it is struck. Its box is turned as it is.
    fn struck_by(&self, from: Vec3, way: Vec3, least: f32) -> Option<f32> {
        let (length, height) = self.critter.beast.breed.extent();
        let half = Vec3::new(0.6 * length, height / 2.0, length).max(Vec3::splat(least));
        aiming::strike_box(from, way, self.critter.feet + Vec3::Y * (height / 2.0 - half.y), self.critter.yaw, half)
    }
}

impl Page {
    pub fn beasts(&self) -> Vec<Sighted> {
        let people = self.people();
        let mut beasts = self.hooks.beasts(&people);
        let me = people.iter().find(|person| person.is_me).filter(|_| !self.view.shows_me()).map(|me| me.slot);
        beasts.retain(|beast| me.is_none_or(|me| beast.with != Some((me, Along::OnTheHead))));
        beasts
    }

    /// The nearest within reach under `pixel`: through water, plants and fences, but not past a wall or a thing to use.
    pub(crate) fn beast_at(&self, pixel: Vec2) -> Option<Sighted> {
        let camera = self.view.camera.get();
        let way = camera.ray(pixel, self.view.size.get());
        let (me, feet, wall) = self.session.with_island(|island, me, replica| {
            let is_a_wall = |cell: Cell| cell.is_solid() && cell.def().shape != Shape::Furniture;
            let wall = cast_ray(island.grid(), camera.eye, way, f32::MAX, is_a_wall);
            Some((me, replica.walker()?.feet(), wall.map_or(f32::MAX, |hit| hit.distance)))
        })??;
        // With an animal in hand a tap sends one home, so it finds only that kind.
        let counts =
            |beast: &Sighted| self.hand.animal().is_none_or(|kind| beast.critter.beast.breed == Breed::Wild(kind));
        let struck = self.beasts().into_iter().filter(counts).filter_map(|beast| {
            // What keeps by the player is always in the middle of the picture, where they build.
            let is_mine = beast.whose == Whose::Player(me) || beast.with.is_some_and(|(slot, _)| slot == me);
            let distance = beast.struck_by(camera.eye, way, if is_mine { 0.0 } else { FINGER })?;
            let is_in_reach = distance < wall && beast.critter.feet.distance(feet) <= edits::REACH;
            (is_in_reach && beast.with != Some((me, Along::Under))).then_some((distance, beast))
        });
        let (distance, beast) = struck.min_by(|a, b| a.0.total_cmp(&b.0))?;
        self.thing_at(pixel).is_none_or(|thing| thing.centre().distance(camera.eye) > distance).then_some(beast)
    }

    pub(crate) fn find_beast(&self, whose: Whose) -> Option<Sighted> {
        self.beasts().into_iter().find(|beast| beast.whose == whose)
    }

    /// What a tap would feed it, or else nothing. `Err` once the player has been told that they have none left.
    pub(crate) fn food_in_hand(&self) -> Result<Option<Item>, ()> {
        match self.hand.for_the_garden() {
            Some(Toy::Seed(item)) if self.has_in_basket(item) => Ok(Some(item)),
            Some(Toy::Seed(_)) => {
                self.ui.toasts.say("🧺", t("You have none left. Pick some more first!"));
                Err(())
            }
            _ => Ok(None),
        }
    }

    /// Fainter the further off it is, and a little higher or lower each time.
    pub(crate) fn sound_from(&self, place: Vec3, sound: Sound, loudness: f32) {
        let nearness = 1.2 - 1.2 * place.distance(self.view.camera.get().target) / EARSHOT;
        self.audio.play_from(
            Some(place),
            sound,
            loudness * nearness.clamp(0.0, 1.0),
            0.94 + (roll() % 13) as f32 / 100.0,
        );
    }

    /// An element that keeps its place over an animal or a pet.
    pub(crate) fn over_beast(&'static self, whose: Whose) -> El {
        self.over(Box::new(move || {
            let Critter { feet, beast, .. } = self.find_beast(whose)?.critter;
            Some(feet + Vec3::Y * (beast.breed.extent().1 + 0.35))
        }))
    }

    /// The same over any place, which is asked for with every frame.
    pub(crate) fn over(&'static self, place: Box<dyn Fn() -> Option<Vec3>>) -> El {
        let pixel = move || {
            let size = self.view.size.get();
            self.view.camera.get().project(place()?, size).filter(|pixel| pixel.abs().cmplt(size * 2.0).all())
        };
        el("div", "over-head").attr_with("style", move || {
            self.drawn.track();
            let placed = |at: Vec2| format!("translate:{}px {}px", at.x as i32, at.y as i32);
            Some(isles_ui::signals::untrack(&pixel).map_or("display:none".to_owned(), placed))
        })
    }

    /// Its name over it, with what it has been given or else `picture`.
    pub(crate) fn beast_tag(&'static self, whose: Whose, name: &str, food: Option<Item>, picture: &str) -> El {
        let picture = food.map_or_else(|| emoji(picture), |food| self.item_icon(food));
        self.over_beast(whose).child(el("span", "beast-tag").child(picture).child(typed("", name)))
    }
}
