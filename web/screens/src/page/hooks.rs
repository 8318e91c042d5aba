//! Where features hang things, so that a screen can show them without knowing whose they are.

use std::cell::RefCell;

use glam::Vec2;
use isles_island::beside::Action;
use isles_island::players::Player;
use isles_island::{Island, Refusal, Slot};
use isles_play::Event;
use isles_render::Ornament;
use isles_ui::signals::untrack;
use isles_ui::{El, Face, Give};
use isles_voxels::Hit;
use isles_voxels::body::Intent;
use isles_wire::{Code, Millis};

use super::{Person, Poke, Sighted};

/// A place on a screen that features add to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nook {
    OverTitle,
    /// The title's big buttons.
    WaysToPlay,
    /// What stands in their place on the Adventure side.
    WayToTheIsle,
    /// What stands in their place for one who may not play yet.
    WaysIn,
    TitleCorner,
    /// Over the island, under the HUD.
    OverIsland,
    /// What fills the screen while [`Page::island_is_hidden`](super::Page::island_is_hidden).
    InPlaceOfIsland,
    /// Over the island, and over whatever is in its place.
    Warnings,
    /// The signs and buttons of the games that are on.
    Rounds,
    /// Pins on the little map and the big one.
    OnTheMap,
    MenuTop,
    MenuButtons,
    /// The owner's rows.
    IslandRules,
    Settings,
    /// Those that matter away from the island too.
    TableSettings,
    /// The rows of Comfort.
    Comfort,
    /// Under the list of keys.
    KeyList,
    /// On the card of the first minute's lesson.
    BesideHint,
    /// The title's small buttons.
    TitleButtons,
    /// The rows of My login.
    MyLogin,
    /// Over the title and the island alike, under any window.
    Curtain,
    /// The ways for somebody else to play, while this player's time is up.
    OtherLogins,
    /// Over everything.
    Notices,
    /// With the keypad of Visit a friend.
    Visiting,
    /// Under the code of Invite a friend.
    Inviting,
    /// The code and its QR code, for a table's Connect window.
    WayToJoin,
    /// The bottom of a table's Party window.
    Party,
    /// Under the displays' code, in its Connect window.
    Displays,
    /// On a display, under its players.
    OnDisplay,
    StickerBook,
    /// Ahead of the toy box's ready-made stamps.
    OwnStamps,
    /// The buttons over the Great Wild World.
    Portal,
    /// The buttons under How to play.
    Help,
}

type List<T> = RefCell<Vec<T>>;
type Build = Box<dyn Give<El>>;
type HearPoke = Box<dyn Fn(Poke)>;
type IsTappable = Box<dyn Fn(&Island, Slot, Hit) -> bool>;
type HearEvent = Box<dyn Fn(&Event)>;
type BuildForFriend = Box<dyn Fn(&Player) -> El>;
type HearTurnedAway = Box<dyn Fn(&Refusal, Code) -> bool>;
type OpenFile = Box<dyn Fn(&str, &[u8]) -> bool>;
type Herd = (Box<dyn Fn(&[Person]) -> Vec<Sighted>>, Box<dyn Fn(Sighted)>);
type Claim = (Box<dyn Fn(Vec2) -> bool>, Box<dyn Fn(Vec2)>);
type Groom = Box<dyn Fn(&mut [Sighted])>;
type Adorn = Box<dyn Fn(&Island, Millis) -> Vec<Ornament>>;
type Steer = Box<dyn Fn(Millis, &mut Intent)>;

/// Features add to these while they are installed, and at no other time.
#[derive(Default)]
pub(crate) struct Hooks {
    views: List<(Nook, Build)>,
    reasons: List<(Refusal, &'static str, &'static str)>,
    actions: List<(Action, Face)>,
    tappables: List<IsTappable>,
    claims: List<Claim>,
    pokes: List<HearPoke>,
    herds: List<Herd>,
    grooms: List<Groom>,
    adornments: List<Adorn>,
    listeners: List<HearEvent>,
    steering: List<Steer>,
    for_friends: List<BuildForFriend>,
    doorkeepers: List<HearTurnedAway>,
    openers: List<OpenFile>,
    farewells: List<Box<dyn Fn()>>,
}

impl Hooks {
    pub fn add(&self, nook: Nook, build: impl Fn() -> El + 'static) {
        self.views.borrow_mut().push((nook, Box::new(build)));
    }

    /// A row of Settings, on the island and at a Game Table alike.
    pub fn add_general_setting(&self, build: impl Fn() -> El + Clone + 'static) {
        self.add(Nook::Settings, build.clone());
        self.add(Nook::TableSettings, build);
    }

    pub fn fill(&self, nook: Nook) -> Vec<El> {
        untrack(|| {
            self.views.borrow().iter().filter(|(place, _)| *place == nook).map(|(_, build)| build.give()).collect()
        })
    }

    /// Adds a button beside each friend in the list of who is here.
    pub fn add_to_friends(&self, build: impl Fn(&Player) -> El + 'static) {
        self.for_friends.borrow_mut().push(Box::new(build));
    }

    pub fn buttons_for(&self, friend: &Player) -> Vec<El> {
        untrack(|| self.for_friends.borrow().iter().map(|build| build(friend)).collect())
    }

    /// Hears why the island with this code did not let the player in, and says whether it has seen to that.
    pub fn on_turned_away(&self, hear: impl Fn(&Refusal, Code) -> bool + 'static) {
        self.doorkeepers.borrow_mut().push(Box::new(hear));
    }

    pub fn sees_to(&self, why: &Refusal, code: Code) -> bool {
        self.doorkeepers.borrow().iter().any(|hear| hear(why, code))
    }

    /// Is given the name and bytes of a file picked in My islands, and says whether it has taken it.
    pub fn on_file(&self, open: impl Fn(&str, &[u8]) -> bool + 'static) {
        self.openers.borrow_mut().push(Box::new(open));
    }

    pub fn opens(&self, name: &str, bytes: &[u8]) -> bool {
        self.openers.borrow().iter().any(|open| open(name, bytes))
    }

    /// Puts a refusal into words.
    pub fn reason(&self, refusal: Refusal, emoji: &'static str, sentence: &'static str) {
        self.reasons.borrow_mut().push((refusal, emoji, sentence));
    }

    pub fn words_for(&self, refusal: &Refusal) -> Option<(&'static str, &'static str)> {
        self.reasons.borrow().iter().find(|(known, ..)| known == refusal).map(|&(_, emoji, sentence)| (emoji, sentence))
    }

    /// Gives the button for the thing beside you its icon and name.
    pub fn action(&self, action: Action, face: Face) {
        self.actions.borrow_mut().push((action, face));
    }

    pub fn face_of(&self, action: Action) -> Option<Face> {
        self.actions.borrow().iter().find(|(known, _)| *known == action).map(|&(_, face)| face)
    }

    /// Says which cells a tap uses, in place of the tool in hand.
    pub fn tappable(&self, is_tappable: impl Fn(&Island, Slot, Hit) -> bool + 'static) {
        self.tappables.borrow_mut().push(Box::new(is_tappable));
    }

    pub fn is_tappable(&self, island: &Island, me: Slot, hit: Hit) -> bool {
        self.tappables.borrow().iter().any(|is_tappable| is_tappable(island, me, hit))
    }

    /// Takes the taps on some pixels, ahead of everything on the island.
    pub fn claim(&self, is_claimed: impl Fn(Vec2) -> bool + 'static, tapped: impl Fn(Vec2) + 'static) {
        self.claims.borrow_mut().push((Box::new(is_claimed), Box::new(tapped)));
    }

    pub fn is_claimed(&self, pixel: Vec2) -> bool {
        self.claims.borrow().iter().any(|(is_claimed, _)| is_claimed(pixel))
    }

    pub fn tap_claimed(&self, pixel: Vec2) {
        self.claims.borrow().iter().filter(|(is_claimed, _)| is_claimed(pixel)).take(1).for_each(|it| it.1(pixel));
    }

    /// Adds some animals to the picture, and hears a tap on any.
    pub fn herd(&self, sight: impl Fn(&[Person]) -> Vec<Sighted> + 'static, tapped: impl Fn(Sighted) + 'static) {
        self.herds.borrow_mut().push((Box::new(sight), Box::new(tapped)));
    }

    /// Called as the player sets out to leave, while the island still hears them. A reload calls none.
    pub fn on_leaving(&self, farewell: impl Fn() + 'static) {
        self.farewells.borrow_mut().push(Box::new(farewell));
    }

    pub fn take_leave(&self) {
        self.farewells.borrow().iter().for_each(|farewell| farewell());
    }

    /// Has a say in how the animals of any herd look.
    pub fn groom(&self, groom: impl Fn(&mut [Sighted]) + 'static) {
        self.grooms.borrow_mut().push(Box::new(groom));
    }

    pub fn beasts(&self, people: &[Person]) -> Vec<Sighted> {
        let mut beasts: Vec<_> = self.herds.borrow().iter().flat_map(|(sight, _)| sight(people)).collect();
        self.grooms.borrow().iter().for_each(|groom| groom(&mut beasts));
        beasts
    }

    pub fn tap_beast(&self, beast: Sighted) {
        self.herds.borrow().iter().for_each(|(_, tapped)| tapped(beast));
    }

    /// Adds models to each frame. It is given the island's clock, and must not reach for the session.
    pub fn adorn(&self, adorn: impl Fn(&Island, Millis) -> Vec<Ornament> + 'static) {
        self.adornments.borrow_mut().push(Box::new(adorn));
    }

    pub fn ornaments(&self, island: &Island, clock: Millis) -> Vec<Ornament> {
        self.adornments.borrow().iter().flat_map(|adorn| adorn(island, clock)).collect()
    }

    /// Hears the pokes that no tappable thing has taken.
    pub fn on_poke(&self, hear: impl Fn(Poke) + 'static) {
        self.pokes.borrow_mut().push(Box::new(hear));
    }

    pub fn poke(&self, poke: Poke) {
        self.pokes.borrow().iter().for_each(|hear| hear(poke));
    }

    pub fn on_event(&self, hear: impl Fn(&Event) + 'static) {
        self.listeners.borrow_mut().push(Box::new(hear));
    }

    pub fn announce(&self, event: &Event) {
        self.listeners.borrow().iter().for_each(|hear| hear(event));
    }

    /// Has a say in how the player's body moves.
    pub fn steer(&self, steer: impl Fn(Millis, &mut Intent) + 'static) {
        self.steering.borrow_mut().push(Box::new(steer));
    }

    pub fn intent(&self, now: Millis) -> Intent {
        let mut intent = Intent::default();
        self.steering.borrow().iter().for_each(|steer| steer(now, &mut intent));
        intent
    }
}
