//! `/?gallery`: all the art on one page, each piece with its name, in place of the game.

use glam::{IVec3, ivec3};
use isles_catalog::{Act, Antic, BlockId, CapsuleToy, Cell, Facing, Gear, Line, Monster, Rest, Shape, Vehicle, Weapon};
use isles_profile::look::{Face, HairStyle, Hat, Species};
use isles_profile::{Emote, Look, Outfit, PetKind};
use isles_render::{
    Beast, Breed, Framing, Machine, Portrait, Pose, Posture, block_picture, cells_picture, portrait_picture,
};
use isles_terrain::{Kind, Stamp};
use isles_ui::widgets::picture;
use isles_ui::{El, Ui, dom, el, fill, t};

const PORTRAIT_PIXELS: usize = 176;

pub fn is_asked_for() -> bool {
    let query = dom::window().location().search().unwrap_or_default();
    query.split(['?', '&']).any(|part| part.split('=').next() == Some("gallery"))
}

pub fn show() {
    dom::start(|| {
        Ui::new();
        dom::add_style(include_str!("gallery.css"));
        el("main", "gallery").attr("tabindex", "0").child(el("h1", "").text(t("Gallery"))).children([
            section(t("Blocks"), blocks().map(|block| exhibit(t(block.def().name), &block_picture(block))).collect()),
            section(t("Joined furniture"), blocks().filter(|block| block.def().joins).map(joined).collect()),
            section(t("Growing"), crops()),
            section(t("Stamps"), Stamp::ALL.into_iter().map(stamp).collect()),
            section(t("Characters"), characters()),
            section(t("Poses and emotes"), postures()),
            section(t("Hair and hats"), hair_and_hats()),
            section(t("Animals and pets"), Breed::all().flat_map(acts).collect()),
            section(t("Riders"), Breed::all().filter(|breed| breed.mount().is_some()).flat_map(riders).collect()),
            section(t("Monsters"), Monster::ALL.iter().copied().flat_map(monster).collect()),
            section(t("Vehicles and rides"), Vehicle::ALL.iter().copied().flat_map(vehicle).collect()),
            section(t("Gear"), Gear::ALL.iter().copied().flat_map(gear).collect()),
            section(t("Capsule toys"), CapsuleToy::ALL.iter().copied().map(toy).collect()),
            section(t("Swings"), [None].into_iter().chain(Line::Weapons.gear().map(Some)).flat_map(swing).collect()),
        ])
    });
}

fn section(title: &str, exhibits: Vec<El>) -> El {
    el("section", "").named(title).child(el("h2", "").text(title)).child(el("div", "").children(exhibits))
}

fn exhibit(name: &str, url: &str) -> El {
    el("figure", "").child(picture(url)).child(el("figcaption", "").text(name))
}

fn sitter(name: &str, portrait: Portrait) -> El {
    exhibit(name, &portrait_picture(&portrait, PORTRAIT_PIXELS))
}

fn blocks() -> impl Iterator<Item = BlockId> {
    BlockId::all().filter(|&block| block != BlockId::AIR)
}

fn stamp(stamp: Stamp) -> El {
    exhibit(t(stamp.name()), &cells_picture(&stamp.cells(Facing::South)))
}

fn toy(toy: CapsuleToy) -> El {
    sitter(t(toy.def().name), Portrait::of_toy(toy))
}

/// In a row if it only joins sideways, and else in a square, or round a corner for a fence.
fn joined(block: BlockId) -> El {
    if block == BlockId::RAILS {
        // Up a slope, onto a block, and round a corner.
        let line = [ivec3(0, 1, 0), ivec3(0, 0, 1), ivec3(0, 0, 2), ivec3(1, 0, 2)].map(|at| (at, Cell::of(block)));
        let cells = [line.as_slice(), &[(IVec3::ZERO, Cell::of(BlockId::STONE))]].concat();
        return exhibit(t(block.def().name), &cells_picture(&cells));
    }
    let count = match block {
        BlockId::FENCE => 3,
        BlockId::COUNTER | BlockId::CHALKBOARD => 2,
        _ if block.def().seat.is_some_and(|seat| seat.rest == Rest::Sit) => 2,
        _ => 4,
    };
    let cells: Vec<_> = (0..count).map(|index| (ivec3(index % 2, 0, index / 2), Cell::of(block))).collect();
    exhibit(t(block.def().name), &cells_picture(&cells))
}

fn crops() -> Vec<El> {
    let crops = blocks().filter(|block| block.def().shape == Shape::Plant && block.def().states > 1);
    let stage = |(crop, stage): (BlockId, u8)| {
        let cells = [(IVec3::ZERO, Cell::of(crop).with_state(stage))];
        let name = format!("{}, {}", t(crop.def().name), fill(t("stage {}"), &(stage + 1).to_string()));
        exhibit(&name, &cells_picture(&cells))
    };
    crops.flat_map(|crop| (0..crop.def().states).map(move |stage| (crop, stage))).map(stage).collect()
}

fn characters() -> Vec<El> {
    let species = (0..).zip(Species::ALL).map(|(shirt, &species)| {
        let look = Look { shirt, ..Look::default() }.turned_into(species);
        sitter(t(species.name()), Portrait::of(look, Framing::Whole))
    });
    let faces = (0..).zip(Face::ALL).map(|(skin, &face)| {
        let look = Look { species: Species::GrownUp, face, skin, hair_colour: skin, ..Look::default() };
        sitter(t(face.name()), Portrait::of(look, Framing::Head))
    });
    species.chain(faces).collect()
}

fn postures() -> Vec<El> {
    let poses = Pose::ALL.map(|pose| (pose.name(), Posture::from(pose), -0.7));
    let emotes = Emote::ALL.map(|emote| (emote.name(), Posture::of(Pose::Stand, Some(emote)), -0.2));
    let kid = Portrait { time_s: 0.12, ..Portrait::of(Look::default(), Framing::Whole) };
    poses
        .into_iter()
        .chain(emotes)
        .map(|(name, posture, yaw)| sitter(t(name), Portrait { posture, yaw, ..kid }))
        .collect()
}

/// In each of its coats in turn.
fn acts(breed: Breed) -> impl Iterator<Item = El> {
    (0..).zip(breed.acts()).map(move |(coat, act)| {
        let mut beast = Beast::new(breed, coat, act);
        beast.stride = 0.3;
        sitter(&format!("{}, {}", t(breed.name()), t(act.name())), Portrait::of_beast(beast))
    })
}

fn riders(breed: Breed) -> impl Iterator<Item = El> {
    let is_ridden = |act: &Act| !matches!(act, Act::Eat | Act::Sit | Act::Sleep | Act::Flop);
    breed.acts().into_iter().filter(is_ridden).map(move |act| {
        let mut beast = Beast::new(breed, 0, act);
        beast.stride = 0.3;
        let name = format!("{}, {}, {}", t(breed.name()), t(act.name()), t("with a rider"));
        sitter(&name, Portrait { framing: Framing::Riding(beast), ..Portrait::of_beast(beast) })
    })
}

/// At each of its antics and cross, and then in any other colours or disguise that it has.
fn monster(kind: Monster) -> Vec<El> {
    let show = |how: &'static str, antic, is_disguised, climate| {
        let mut portrait = Portrait::of_monster(kind, antic);
        if let Framing::Monster(grump) = &mut portrait.framing {
            (grump.is_cross, grump.is_disguised, grump.climate) = (how == "cross", is_disguised, climate);
        }
        sitter(&format!("{}, {}", t(kind.def().name), t(how)), portrait)
    };
    let plain = |(how, antic)| show(how, antic, false, Kind::Sunny);
    let antics = [
        ("roaming", Antic::Roaming),
        ("cross", Antic::Roaming),
        ("winding up", Antic::WindingUp),
        ("striking", Antic::Striking),
        ("bopped", Antic::Bopped),
        ("popped", Antic::Popped),
    ];
    let mut shown: Vec<El> = antics.into_iter().map(plain).collect();
    match kind {
        Monster::Blob => {
            shown.push(show("on a snowy island", Antic::Roaming, false, Kind::Snowy));
            shown.push(show("on a candy island", Antic::Roaming, false, Kind::Candy));
        }
        Monster::King => shown.extend([("stomping", Antic::Stomping), ("dazed", Antic::Dazed)].map(plain)),
        Monster::Spider | Monster::Mosquito | Monster::Queen => {
            shown.push(show("in disguise", Antic::Roaming, true, Kind::Sunny))
        }
        Monster::Mole => shown.push(plain(("underground", Antic::Underground))),
        _ => {}
    }
    shown
}

/// Parked, and then full of friends and their pets. The go-kart has the computer's driver too.
fn vehicle(kind: Vehicle) -> Vec<El> {
    let (name, parked) = (t(kind.def().name), Machine::new(kind));
    let mut look = Look::default();
    look.pet.kind = PetKind::Puppy;
    let running = Machine { paint: 1, is_running: true, is_working: true, ..parked };
    let full = Portrait { look, framing: Framing::Aboard(running), yaw: -1.0, ..Portrait::of_machine(running) };
    let mut shown =
        vec![sitter(name, Portrait::of_machine(parked)), sitter(&format!("{name}, {}", t("with a rider")), full)];
    if kind == Vehicle::Kart {
        let robot = Portrait::of_machine(Machine { paint: 3, robot: true, ..running });
        shown.push(sitter(&format!("{name}, {}", t("with a robot")), robot));
    }
    shown
}

/// Alone, and then in use.
fn gear(gear: Gear) -> [El; 2] {
    let (name, look) = (t(gear.def().name), Look { outfit: Outfit::of([gear]), ..Look::default() });
    let (pose, yaw) = match gear.def().line {
        Line::Shoes | Line::Skates => (Pose::Run, -1.0),
        Line::Wings => (Pose::Fly, 2.0),
        Line::Suit | Line::Weapons => (Pose::Stand, 0.6),
    };
    let worn = Portrait { posture: pose.into(), yaw, ..Portrait::of(look, Framing::Snug) };
    [sitter(name, Portrait::of_gear(gear)), sitter(&format!("{name}, {}", t(pose.name())), worn)]
}

/// With no weapon it is a punch.
fn swing(weapon: Option<Gear>) -> [El; 3] {
    let name = t(weapon.map_or("Punch", |gear| gear.def().name));
    let lands_ms = weapon.and_then(|gear| gear.def().weapon).unwrap_or(Weapon::FIST).lands_ms;
    let lands = lands_ms as f32 / Weapon::SWING_MS as f32;
    let standing = Portrait::of(Look { outfit: Outfit::of(weapon), ..Look::default() }, Framing::Snug);
    [("winding up", 0.55 * lands), ("striking", lands), ("following through", 0.4 + 0.6 * lands)].map(
        |(stage, share)| {
            let portrait = Portrait { posture: standing.posture.swinging(share), yaw: 1.1, ..standing };
            sitter(&format!("{name}, {}", t(stage)), portrait)
        },
    )
}

fn hair_and_hats() -> Vec<El> {
    let under_each_hat = |(index, &hair): (u8, &HairStyle)| {
        Hat::ALL.iter().map(move |&hat| {
            let look = Look { hair, hat, hair_colour: index, skin: index % 6, shirt: index + 1, ..Look::default() };
            sitter(&format!("{}, {}", t(hair.name()), t(hat.name())), Portrait::of(look, Framing::Head))
        })
    };
    (0..).zip(HairStyle::ALL).flat_map(under_each_hat).collect()
}
