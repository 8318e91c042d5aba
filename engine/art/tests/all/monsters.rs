//! Monsters: their sizes, antics, disguises and voices.

use std::collections::BTreeSet;

use glam::{Vec3, Vec3Swizzles};
use isles_art::{Charm, FigurePart, Grump, MonsterPart, Piece, Placed};
use isles_catalog::{Antic, Monster};
use isles_terrain::Kind;

use crate::{assert_winds_outward, bounds, points};

const ANTICS: [Antic; 6] =
    [Antic::Roaming, Antic::Underground, Antic::WindingUp, Antic::Striking, Antic::Bopped, Antic::Popped];
const BUGS: [Monster; 3] = [Monster::Spider, Monster::Mosquito, Monster::Queen];

/// Each kind, and each disguise.
fn everyone(antic: Antic) -> impl Iterator<Item = Grump> {
    let disguised = BUGS.map(|kind| Grump { is_disguised: true, ..Grump::new(kind, antic) });
    Monster::ALL.iter().map(move |&kind| Grump::new(kind, antic)).chain(disguised)
}

fn at(grump: Grump, antic: Antic, antic_s: f32) -> Vec<Placed> {
    Grump { antic, antic_s, ..grump }.pieces(0.0)
}

fn only(part: MonsterPart, pieces: &[Placed]) -> Vec<Placed> {
    pieces.iter().copied().filter(|placed| placed.piece == Piece::Monster(part)).collect()
}

/// The box around its body, which comes first.
fn body(pieces: &[Placed]) -> (Vec3, Vec3) {
    bounds(&pieces[..1])
}

fn all_differ<T: PartialEq>(all: &[T]) -> bool {
    all.iter().enumerate().all(|(index, one)| !all[..index].contains(one))
}

#[test]
fn each_stands_on_the_ground_as_tall_and_as_wide_as_the_catalog_says() {
    for grump in everyone(Antic::Roaming) {
        let ((low, high), row) = (bounds(&grump.pieces(0.0)), grump.kind.def());
        let radius = high.xz().max(-low.xz()).max_element();
        assert!(low.y.abs() < 0.02 && (high.y - row.height).abs() < 0.06, "{grump:?} is from {low} to {high}");
        assert!((radius - row.radius).abs() < 0.06, "{grump:?} has a radius of {radius}");
    }
}

#[test]
fn every_kind_and_antic_looks_different_and_each_has_its_own_gait() {
    let bodies: Vec<_> = everyone(Antic::Roaming).map(|grump| grump.pieces(0.0)[0].piece).collect();
    let gaits: Vec<_> =
        everyone(Antic::Roaming).map(|grump| Grump { speed: 3.0, ..grump }.pieces(0.1)[0].place.matrix3).collect();
    assert!(all_differ(&bodies) && all_differ(&gaits));
    for grump in everyone(Antic::Roaming) {
        let mut looks = ANTICS.map(|antic| at(grump, antic, 0.2)).to_vec();
        for other in [grump, Grump { speed: 3.0, ..grump }, Grump { is_cross: true, ..grump }] {
            looks.extend([other.pieces(0.1), other.pieces(0.3)]);
        }
        assert!(all_differ(&looks), "{grump:?}");
        assert_ne!(Grump { is_cross: true, ..grump }.pieces(0.0)[0].tint, grump.pieces(0.0)[0].tint);
    }
}

#[test]
fn all_of_them_take_twenty_new_pieces_and_none_is_ever_inside_out() {
    let mut used = BTreeSet::new();
    for grump in ANTICS.into_iter().flat_map(everyone) {
        for step in 0..60_u8 {
            let (antic_s, speed) = (f32::from(step) * 0.025, f32::from(step % 2));
            for placed in (Grump { antic_s, speed, is_cross: step % 3 == 0, ..grump }).pieces(5.0 * antic_s) {
                assert!(placed.place.is_finite() && placed.place.matrix3.determinant() > 0.0, "{grump:?} {antic_s}");
                used.insert(placed.piece);
            }
        }
    }
    used.retain(|piece| matches!(piece, Piece::Monster(_)));
    assert_eq!(used.len(), 20);
    used.into_iter().for_each(assert_winds_outward);
}

#[test]
fn a_warning_rears_up_under_a_big_mark_even_on_the_move() {
    for grump in everyone(Antic::Roaming).flat_map(|grump| [grump, Grump { speed: 5.0, ..grump }]) {
        let warning = at(grump, Antic::WindingUp, 0.3);
        let (top, height) = (body(&warning).1.y, body(&grump.pieces(0.0)).1.y);
        assert!(top > 1.2 * height, "{grump:?}");
        let mark = warning.iter().find(|placed| placed.piece == Piece::Figure(FigurePart::Charm(Charm::Gasp)));
        let (low, high) = bounds(&[*mark.unwrap()]);
        assert!(high.y - low.y > 0.6 && low.y > top - 0.1, "{grump:?}");
    }
}

#[test]
fn a_strike_lunges_a_bop_squashes_and_a_pop_swells_and_leaves_nothing() {
    for grump in everyone(Antic::Roaming) {
        let (low, high) = body(&grump.pieces(0.0));
        assert!(body(&at(grump, Antic::Striking, 0.12)).1.z > high.z + 0.1, "{grump:?}");
        assert!(body(&at(grump, Antic::Bopped, 0.05)).1.y < 0.7 * high.y, "{grump:?}");
        assert!((body(&at(grump, Antic::Bopped, 0.3)).1.y - high.y).abs() < 0.01, "{grump:?}");
        let swollen = body(&at(grump, Antic::Popped, 0.3));
        assert!((swollen.1 - swollen.0).x > 1.4 * (high - low).x, "{grump:?}");
        assert_eq!(at(grump, Antic::Popped, 0.5), []);
    }
}

#[test]
fn the_mole_sinks_until_only_his_mound_shows_and_pops_up_to_warn() {
    let mole = Grump::new(Monster::Mole, Antic::Roaming);
    let top = |antic, antic_s| bounds(&at(mole, antic, antic_s)).1.y;
    assert!(top(Antic::Underground, 0.0) > top(Antic::Underground, 0.1) + 0.2);
    let under = at(mole, Antic::Underground, 0.25);
    assert!(under.len() == 1 && only(MonsterPart::Mound, &under) == under);
    assert_eq!(only(MonsterPart::Mole, &at(mole, Antic::WindingUp, 0.0)), []);
    assert!(body(&at(mole, Antic::WindingUp, 0.15)).1.y > 1.0);
}

#[test]
fn the_spider_has_eight_legs_on_the_ground_and_the_mosquito_six() {
    let [spider, mosquito, _] = BUGS.map(|kind| only(MonsterPart::Leg, &Grump::new(kind, Antic::Roaming).pieces(0.0)));
    assert_eq!((spider.len(), mosquito.len()), (8, 6));
    assert!(spider.iter().all(|&leg| bounds(&[leg]).0.y.abs() < 0.01));
}

#[test]
fn a_disguise_has_no_part_or_call_of_a_bug_and_changes_nobody_else() {
    let parts = |grump: Grump| grump.pieces(0.0).into_iter().map(|placed| placed.piece);
    let mut of_bugs: Vec<_> = BUGS.into_iter().flat_map(|kind| parts(Grump::new(kind, Antic::Roaming))).collect();
    of_bugs.retain(|piece| matches!(piece, Piece::Monster(_)));
    for (&kind, antic) in Monster::ALL.iter().flat_map(|kind| ANTICS.map(|antic| (kind, antic))) {
        let plain = Grump::new(kind, antic);
        let disguised = Grump { is_disguised: true, ..plain };
        if BUGS.contains(&kind) {
            assert!(parts(disguised).all(|piece| !of_bugs.contains(&piece)), "{disguised:?}");
            assert_eq!(plain.sound() != disguised.sound(), matches!(antic, Antic::Roaming | Antic::WindingUp));
        } else {
            assert_eq!((plain.pieces(1.0), plain.sound()), (disguised.pieces(1.0), disguised.sound()));
        }
    }
}

#[test]
fn a_blob_is_purple_but_blue_in_the_snow_and_green_on_candy() {
    for climate in Kind::ALL {
        let [red, green, blue] = Grump { climate, ..Grump::new(Monster::Blob, Antic::Roaming) }.pieces(0.0)[0].tint;
        let rising = match climate {
            Kind::Snowy => [red, green, blue],
            Kind::Candy => [blue, red, green],
            _ => [green, red, blue],
        };
        assert!(rising.is_sorted(), "{climate:?}");
    }
}

#[test]
fn the_ghosts_flames_fill_their_cone_are_never_orange_and_go_out() {
    let ghost = Grump::new(Monster::LavaGhost, Antic::Roaming);
    let hair = only(MonsterPart::Wisp, &ghost.pieces(0.0)).len();
    let flames = |antic_s| only(MonsterPart::Wisp, &at(ghost, Antic::Striking, antic_s)).split_off(hair);
    for antic_s in [0.15, 0.3, 0.45] {
        let flames = flames(antic_s);
        assert!(flames.iter().all(|flame| flame.tint[2] > flame.tint[0]));
        let far: Vec<_> = points(&flames).into_iter().map(Vec3::xz).filter(|point| point.length() > 2.0).collect();
        let reach = far.iter().map(|point| point.length()).fold(0.0, f32::max);
        assert!((4.2..4.6).contains(&reach), "they reach {reach}");
        for side in [-1.0, 1.0] {
            let spread = far.iter().map(|point| (side * point.x).atan2(point.y).to_degrees()).fold(0.0, f32::max);
            assert!((26.0..32.0).contains(&spread), "they spread {spread}");
        }
    }
    assert_eq!(flames(0.6), []);
}

#[test]
fn each_has_its_own_voice_for_roaming_and_warning_and_a_sound_for_every_antic() {
    let calls: Vec<_> =
        [Antic::Roaming, Antic::WindingUp].into_iter().flat_map(everyone).map(|one| one.sound()).collect();
    assert!(all_differ(&calls));
    for grump in everyone(Antic::Roaming) {
        assert!(all_differ(&ANTICS.map(|antic| Grump { antic, ..grump }.sound())), "{grump:?}");
    }
}
