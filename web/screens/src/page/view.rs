//! Where the player looks from, and what they point at.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glam::{IVec3, Vec2, Vec3};
use isles_catalog as catalog;
use isles_features::piano;
use isles_island::beside::Use;
use isles_island::bodies::Stance;
use isles_island::fleet::VehicleId;
use isles_island::{Island, Slot, Spot, seats};
use isles_render::{Burst, Camera, Hung, Orbit, Ornament, Quality, Sky};
use isles_session::browser;
use isles_voxels::{Grid, Hit, body};
use isles_wire::Millis;

use super::crafts::Crafts;
use super::people::Touches;
use super::{Page, Screen, aiming};

/// Further than the furthest camera and the longest reach together, so that "too far" can be told from the sky.
const AIM_REACH: f32 = 150.0;
const FRUIT_REACH: f32 = 36.0;
const SITTING_EYES: f32 = 0.8;
const LYING_EYES: f32 = 0.45;
/// Low, so that a pianist shows above the keyboard's window.
const PIANISTS_FEET: f32 = -0.22;

/// A use of the pointer on the island, at a CSS pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Poke {
    /// A tap or a click.
    Use(Vec2),
    /// The mouse button is still down.
    UseAgain(Vec2),
    PickUp(Vec2),
    Copy(Vec2),
    /// A tap or a click on one.
    Vehicle(VehicleId),
    Monster,
}

/// Is given the address of a PNG of the next frame, unless the browser could not make one.
type Developed = Box<dyn FnOnce(Option<String>)>;

/// A picture to be taken of any island, which is never seen on the screen.
pub struct Still {
    pub grid: Grid,
    pub camera: Camera,
    pub sky: Sky,
    pub ornaments: Vec<Ornament>,
    pub developed: Developed,
}

pub struct Viewpoint {
    pub orbit: Cell<Orbit>,
    pub camera: Cell<Camera>,
    /// The canvas's size in CSS pixels.
    pub size: Cell<Vec2>,
    /// Where the mouse, or a finger that has not moved, rests on the island.
    pub pointer: Cell<Option<Vec2>>,
    /// What a poke there would write.
    pub ghost: RefCell<Vec<(IVec3, catalog::Cell)>>,
    /// `None` for Auto.
    pub chosen_quality: Cell<Option<Quality>>,
    pub wants_studs: Cell<bool>,
    /// Spiders and mosquitos are drawn as something else.
    pub(crate) hides_bugs: Cell<bool>,
    pub wanted_photo: RefCell<Option<Developed>>,
    pub wanted_still: RefCell<Option<Still>>,
    pub crafts: RefCell<Crafts>,
    pub drawings: RefCell<Rc<[Hung]>>,
    /// Those that wait for the next frame.
    pub bursts: RefCell<Vec<(IVec3, catalog::Cell, Burst)>>,
    /// When each player's last swing began.
    pub(crate) swings: RefCell<Vec<(Slot, Millis)>>,
    /// For each player's left and right hand, the piano key that it last struck, and when.
    pub(crate) touches: RefCell<Vec<(Slot, Touches)>>,
    followed_until: Cell<Millis>,
}

impl Default for Viewpoint {
    fn default() -> Viewpoint {
        Viewpoint {
            orbit: Cell::default(),
            camera: Cell::new(Camera::new(Vec3::ZERO, Vec3::Z)),
            size: Cell::new(Vec2::ONE),
            pointer: Cell::new(None),
            ghost: RefCell::default(),
            chosen_quality: Cell::new(None),
            wants_studs: Cell::new(true),
            hides_bugs: Cell::new(false),
            wanted_photo: RefCell::default(),
            wanted_still: RefCell::default(),
            crafts: RefCell::default(),
            drawings: RefCell::default(),
            bursts: RefCell::default(),
            swings: RefCell::default(),
            touches: RefCell::default(),
            followed_until: Cell::default(),
        }
    }
}

impl Viewpoint {
    pub fn move_orbit(&self, change: impl FnOnce(&mut Orbit)) {
        let mut orbit = self.orbit.get();
        change(&mut orbit);
        self.orbit.set(orbit);
    }

    pub(crate) fn burst(&self, at: IVec3, cell: catalog::Cell, burst: Burst) {
        /// A hidden page draws no frames.
        const MOST_WAITING: usize = 16;
        let mut bursts = self.bursts.borrow_mut();
        if bursts.len() < MOST_WAITING {
            bursts.push((at, cell, burst));
        }
    }

    pub fn shows_me(&self) -> bool {
        self.orbit.get().shows_player()
    }

    /// The first thing under `pixel`. Water counts only if `on_water`, and never from under it.
    pub(crate) fn aim(&self, grid: &Grid, pixel: Vec2, on_water: bool) -> Option<Hit> {
        let camera = self.camera.get();
        let is_liquid = |cell: catalog::Cell| cell.def().shape == catalog::Shape::Liquid;
        let on_water = on_water && !is_liquid(grid.get(camera.eye.floor().as_ivec3()));
        let stops = |cell| cell != catalog::Cell::AIR && (on_water || !is_liquid(cell));
        aiming::strike(grid, camera.eye, camera.ray(pixel, self.size.get()), AIM_REACH, stops)
    }
}

impl Page {
    /// Brings the player's body, and the camera behind it, up to the present.
    pub fn advance(&self) {
        let now = browser::now();
        self.session.advance(&self.hooks.intent(now));
        let dt_s = now.since(self.view.followed_until.replace(now)).seconds();
        self.session.with_island(|island, me, replica| {
            let Some(walker) = replica.walker() else { return };
            let mount = seats::mount_of(island, me).and_then(|kind| kind.def().mount);
            let mut crafts = self.view.crafts.borrow_mut();
            crafts.follow(island, replica, now, dt_s);
            let aboard = crafts.seat_of(island, me);
            let height = match walker.stance() {
                _ if aboard.is_some_and(|aboard| aboard.kind.def().is_stood_on) => body::EYES,
                _ if aboard.is_some() => SITTING_EYES,
                _ if mount.is_some() => mount.map_or(0.0, |mount| mount.saddle) + SITTING_EYES,
                Stance::Sitting if piano::played_by(island, me).is_some() => PIANISTS_FEET,
                Stance::Sitting => SITTING_EYES,
                Stance::Lying => LYING_EYES,
                _ => body::EYES,
            };
            self.view.move_orbit(|orbit| {
                orbit.is_resting = walker.is_sitting() && aboard.is_none();
                crafts.chase(island, me, orbit, now, dt_s);
                let eyes = aboard.map_or(walker.feet(), |aboard| aboard.at) + Vec3::Y * height;
                self.view.camera.set(orbit.camera(island.grid(), eyes, dt_s));
            });
        });
    }

    pub fn ornaments(&self, island: &Island, clock: Millis) -> Vec<Ornament> {
        self.hooks.ornaments(island, clock)
    }

    pub fn poke(&'static self, poke: Poke) {
        if self.screen.get() != Screen::Island || self.ui.windows.covers_the_game() {
            return;
        }
        if let Poke::Use(pixel) = poke
            && let Some(friend) = self.dizzy_friend_at(pixel)
        {
            return self.send(&isles_island::dizziness::HelpUp(friend));
        }
        match poke {
            Poke::Use(pixel) if self.hooks.is_claimed(pixel) => self.hooks.tap_claimed(pixel),
            Poke::Use(pixel) if self.is_on_a_monster(pixel) => self.hooks.poke(Poke::Monster),
            Poke::Use(pixel) => match (self.beast_at(pixel), self.vehicle_at(pixel), self.thing_at(pixel)) {
                (Some(beast), ..) => self.hooks.tap_beast(beast),
                (None, Some(vehicle), _) => self.hooks.poke(Poke::Vehicle(vehicle)),
                (None, None, Some(thing)) => self.send(&Use(thing)),
                (None, None, None) => self.hooks.poke(poke),
            },
            Poke::UseAgain(pixel) if !self.is_for_the_tool(pixel) => {}
            Poke::UseAgain(_) | Poke::PickUp(_) | Poke::Copy(_) | Poke::Vehicle(_) | Poke::Monster => {
                self.hooks.poke(poke)
            }
        }
    }

    /// The cell that a thing put down at `pixel` would stand in.
    pub(crate) fn place_at(&self, pixel: Vec2, on_water: bool) -> Option<Spot> {
        self.session.with_island(|island, _, _| {
            let hit = self.view.aim(island.grid(), pixel, on_water)?;
            let block = island.grid().get(hit.cell).def();
            Some(Spot::of(if block.shape == catalog::Shape::Plant || block.flat {
                hit.cell
            } else {
                hit.cell + IVec3::Y
            }))
        })?
    }

    pub(crate) fn is_for_the_tool(&self, pixel: Vec2) -> bool {
        !self.hooks.is_claimed(pixel)
            && self.thing_at(pixel).is_none()
            && self.beast_at(pixel).is_none()
            && self.vehicle_at(pixel).is_none()
            && !self.is_on_a_monster(pixel)
            && self.dizzy_friend_at(pixel).is_none()
    }

    /// What a tap on `pixel` would use, in place of the tool.
    pub(super) fn thing_at(&self, pixel: Vec2) -> Option<Spot> {
        self.session.with_island(|island, me, _| {
            let (camera, hit) = (self.view.camera.get(), self.view.aim(island.grid(), pixel, false));
            let (way, clear) = (camera.ray(pixel, self.view.size.get()), hit.map_or(AIM_REACH, |hit| hit.distance));
            if let Some(leaves) = aiming::fruit_on_the_way(island.grid(), camera.eye, way, clear.min(FRUIT_REACH)) {
                return Some(Spot::of(leaves));
            }
            let hit = hit?;
            self.hooks.is_tappable(island, me, hit).then(|| Spot::of(hit.cell))
        })?
    }
}
