//! Where the camps are, and what they leave alone.

use isles_features::animals::Animal;
use isles_island::about::About;
use isles_island::creatures::Course;
use isles_island::fleet::Motion;

use super::heroes::Ways;
use super::*;

fn every_island() -> impl Iterator<Item = (Kind, Size, u64)> {
    let cozy = Kind::ALL.into_iter().flat_map(|kind| (1..=6).map(move |seed| (kind, Size::Cozy, seed)));
    cozy.chain(Kind::ALL.into_iter().flat_map(|kind| [(kind, Size::Big, 7), (kind, Size::Huge, 8)]))
}

fn round(camp: &Camp, radius: i32) -> impl Iterator<Item = IVec3> {
    let steps = (-radius..=radius).flat_map(move |x| (-radius..=radius).map(move |z| IVec3::new(x, 0, z)));
    steps.filter(move |step| step.as_vec3().length().round() as i32 == radius).map(|step| camp.flag.cell() + step)
}

#[test]
fn every_kind_has_three_five_or_seven_fenced_camps_and_a_castle_far_apart_on_gloom_with_a_way_to_each_flag() {
    for (kind, size, seed) in every_island() {
        let (island, which) = (adventure_on(kind, size, seed, None), format!("{kind:?} {size:?} {seed}"));
        let (all, start) = (camps(&island), About::of(&island).unwrap().start.floor());
        let count = [3, 5, 7][size as usize];
        assert_eq!(quests::of(&island), Some(Quest::Adventure { freed: 0, camps: count, is_won: false }), "{which}");
        assert_eq!(all.iter().filter(|(_, camp)| camp.is_castle).count(), 1, "{which}");
        let (block, ways) = (|at: IVec3| island.grid().get(at).block(), Ways::to(&island, start));
        for (id, camp) in &all {
            let (flag, radius) = (camp.flag.cell(), if camp.is_castle { 10 } else { 7 });
            assert!(camp.beyond(start) >= 17.0, "{which}");
            let gap = |other: &Camp| other.beyond(camp.flag.floor()) - radius as f32;
            assert!(all.iter().all(|(other_id, other)| other_id == id || gap(other) >= 8.0), "{which}");
            assert!((flag.y..64).all(|y| block(flag.with_y(y)) == BlockId::AIR), "{which}");
            assert!((0..radius - 2).flat_map(|out| round(camp, out)).all(|at| block(at - IVec3::Y) == BlockId::GLOOM));
            let wall = if camp.is_castle { BlockId::STONE } else { BlockId::TRUNK };
            assert_eq!(
                round(camp, radius).filter(|at| block(*at) != wall || block(at + IVec3::Y) != wall).count(),
                if camp.is_castle { 5 } else { 3 },
                "{which}"
            );
            assert!(ways.next(camp.flag.floor()).is_some(), "{which}: no way to {camp:?}");
        }
        let deepest = all[1..].iter().max_by_key(|(_, camp)| (camp.beyond(start) * 1e3) as u32).unwrap();
        assert!(deepest.1.has_the_queen && all.iter().filter(|(_, camp)| camp.has_the_queen).count() == 1, "{which}");
    }
}

#[test]
fn all_else_is_as_it_would_be_without_with_every_vehicle_clear_of_the_camps_and_no_animal_in_one() {
    for (kind, size, seed) in every_island().filter(|&(_, size, seed)| seed < 3 || size == Size::Big) {
        let (id, owner, name) = (isles_wire::IslandId([7; 16]), player_id(OWNER), "Quest".into());
        let plain = file::make(isles_play::rules(), &file::Plan { id, owner, name, kind, size, seed });
        let (island, which) = (adventure_on(kind, size, seed, None), format!("{kind:?} {size:?} {seed}"));
        let outside = |place: Vec3| camps(&island).iter().map(|(_, camp)| camp.beyond(place)).fold(f32::MAX, f32::min);
        for at in island.grid().differences(plain.grid(), usize::MAX).unwrap() {
            let (was, beyond) = (plain.grid().get(at), outside(at.as_vec3() + 0.5));
            let is_a_felled_crown = beyond < 8.0 && !was.def().natural && island.grid().get(at) == Cell::AIR;
            assert!((beyond < 4.0 || is_a_felled_crown) && !was.def().precious, "{which} {at}");
        }
        let parked = |island: &Island| Vec::from_iter(island.rows::<Motion>().iter().map(|(_, it)| (it.kind, it.to)));
        assert_eq!(parked(&island), parked(&plain), "{which}");
        assert!(island.rows::<Motion>().iter().all(|(_, it)| outside(it.to.0.position()) > 6.0), "{which}");
        assert_eq!(island.rows::<Animal>(), plain.rows::<Animal>(), "{which}");
        assert!(island.rows::<Course>().iter().all(|(_, it)| outside(it.to.position()) > 3.0), "{which}");
    }
}
