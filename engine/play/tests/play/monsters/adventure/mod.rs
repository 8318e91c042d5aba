//! Adventure islands. This file has the island that they are tested on, and what is kept of one.

mod camps;
mod dizziness;
mod heroes;
mod king;
mod layout;
mod stages;

use isles_features::adventure::{self, Camp, CampId};
use isles_island::Island;
use isles_island::foes::Duty;
use isles_island::quests::{self, Quest, Stage};
use isles_save::Section;
use isles_wire::codec;

use super::*;

const CASTLE: CampId = CampId(0);

fn adventure_on(kind: Kind, size: Size, seed: u64, stage: Option<u16>) -> Island {
    let (id, owner, rules) = (isles_wire::IslandId([7; 16]), player_id(OWNER), isles_play::rules_with(stage_hands));
    let mut island = file::make(Rc::new(rules), &file::Plan { id, owner, name: "Quest".into(), kind, size, seed });
    stage.into_iter().for_each(|stage| island.put((), Stage(stage)));
    adventure::begin(&mut island);
    island
}

fn meadow() -> Island {
    adventure_on(Kind::Flat, Size::Cozy, 1, None)
}

fn camps(island: &Island) -> Vec<(CampId, Camp)> {
    island.rows::<Camp>().to_vec()
}

/// The meadow, with only the castle and the camp that `is_left` picks still to free. Gives that camp.
fn with_one_left(is_left: fn(&Camp) -> bool) -> (Party, CampId) {
    let mut island = meadow();
    let (left, _) = camps(&island).into_iter().find(|(_, camp)| is_left(camp)).unwrap();
    for (id, camp) in camps(&island).into_iter().filter(|(id, _)| ![left, CASTLE].contains(id)) {
        island.put(id, Camp { raised: Camp::TOP, has_the_queen: false, ..camp });
    }
    let mut party = Party::on(island);
    party.join("Mina");
    (party, left)
}

fn a_plain_camp() -> (Party, CampId) {
    with_one_left(|camp| !camp.is_castle && !camp.has_the_queen)
}

impl Party {
    fn camp(&self, id: CampId) -> Camp {
        *self.island().get(&id).unwrap()
    }

    fn go(&mut self, who: usize, to: Vec3) {
        self.act(who, &Arrange::Me(Point::of(to)));
    }

    /// This far from its flag, on the way to its gate.
    fn by_the_flag(&self, id: CampId, out: f32) -> Vec3 {
        let camp = self.camp(id);
        let is_the_gate = |way: &IVec3| {
            self.block(camp.flag.cell() + way * (camp.fort().radius() + 2) - IVec3::Y) == BlockId::PEBBLES
        };
        let way = [IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z].into_iter().find(is_the_gate).unwrap();
        let place = camp.flag.floor() + way.as_vec3() * out;
        if out > 10.0 {
            place.with_y(self.island().grid().ground_height(place.x as i32, place.z as i32) as f32 + 1.0)
        } else {
            place
        }
    }

    fn go_by(&mut self, who: usize, id: CampId, out: f32) {
        self.go(who, self.by_the_flag(id, out));
    }

    fn guards(&self, id: CampId) -> Vec<(FoeId, Foe)> {
        let (camp, now) = (self.camp(id), self.island().clock());
        let is_its = |foe: &Foe| foe.duty == Duty::Guards && camp.beyond(foe.leg.feet(now)) < 7.0;
        self.island()
            .rows::<Foe>()
            .iter()
            .filter(|(_, foe)| foe.antic != Antic::Popped && is_its(foe))
            .copied()
            .collect()
    }

    fn kinds(&self, id: CampId) -> Vec<Monster> {
        let mut kinds: Vec<_> = self.guards(id).iter().map(|(_, foe)| foe.kind).collect();
        kinds.sort();
        kinds
    }

    fn the(&self, kind: Monster) -> (FoeId, Foe) {
        *self.island().rows::<Foe>().iter().find(|(_, foe)| foe.kind == kind).expect("it is out")
    }

    fn pop_guards(&mut self, id: CampId) {
        self.guards(id).into_iter().for_each(|(foe, _)| self.act(OWNER, &Arrange::Sting(foe, 99)));
    }

    /// Stands just behind one, facing it, and swings.
    fn bop_the(&mut self, who: usize, kind: Monster) {
        let (_, foe) = self.the(kind);
        let feet = foe.leg.feet(self.island().clock());
        self.go(who, feet - Vec3::Z * (kind.def().radius + 0.2));
        self.bop(who);
    }

    fn quest(&self) -> Option<Quest> {
        quests::of(self.view(OWNER))
    }
}

fn reopened(bytes: &[u8]) -> Party {
    let mut party = Party::of_two_on(file::open(Rc::new(isles_play::rules_with(stage_hands)), bytes).unwrap());
    party.wait(200);
    party
}

#[test]
fn an_adventure_is_saved_with_its_free_camps_and_half_raised_flags_but_no_monster() {
    let (mut party, id) = a_plain_camp();
    party.go_by(OWNER, id, 9.0);
    party.wait(200);
    party.pop_guards(id);
    party.go_by(OWNER, id, 1.0);
    party.wait(5_000);
    let bytes = file::save(party.island());
    assert_eq!(file::open(isles_play::rules(), &bytes).unwrap().rows::<Foe>(), []);
    let island = file::open(isles_play::rules(), &bytes).unwrap();
    assert!(camps(&island) == camps(party.island()) && (4_500..5_500).contains(&party.camp(id).raised));
    assert_eq!(reopened(&bytes).quest(), Some(Quest::Adventure { freed: 2, camps: 3, is_won: false }));
}

#[test]
fn nonsense_in_a_saved_adventure_costs_the_adventure_and_never_the_island() {
    let (island, sound) = (meadow(), camps(&meadow()));
    let with = |change: fn(&mut Camp)| {
        let mut camps = sound.clone();
        change(&mut camps[2].1);
        codec::encode(&camps)
    };
    let crowded: Vec<_> = (0..40).map(|nth| (CampId(nth), sound[usize::from(nth > 0)].1)).collect();
    let nonsense = [
        vec![0xff; 9],
        codec::encode(&sound)[..12].to_vec(),
        codec::encode(&crowded),
        with(|camp| camp.raised = 60_000),
        with(|camp| camp.is_castle = true),
        with(|camp| camp.flag = isles_island::Spot::of(IVec3::splat(200))),
    ];
    for (bytes, is_sound) in nonsense.into_iter().map(|bytes| (bytes, false)).chain([(with(|_| {}), true)]) {
        let mut sections: Vec<Section> = isles_save::read(&file::save(&island)).unwrap();
        sections.iter_mut().find(|section| section.name == "camps").unwrap().bytes = bytes;
        let party = reopened(&isles_save::write(&sections));
        assert_eq!((party.quest().is_some(), camps(party.island()).len()), (is_sound, 4 * usize::from(is_sound)));
        assert_eq!(party.count(BlockId::GLOOM), Party::on(meadow()).count(BlockId::GLOOM));
    }
}

#[test]
fn the_eighth_sample_has_a_stage_with_one_camp_free_one_flag_half_up_and_its_queen() {
    let island =
        file::open(isles_play::rules(), include_bytes!("../../../../../../fixtures/islands/8/stage.isle")).unwrap();
    assert_eq!(quests::of(&island), Some(Quest::Adventure { freed: 1, camps: 3, is_won: false }));
    assert_eq!(quests::stage(&island), Some(Stage(2)));
    assert_eq!(Vec::from_iter(camps(&island).iter().map(|(_, camp)| camp.raised)), [0, Camp::TOP, 5_000, 0]);
    assert!(camps(&island)[3].1.has_the_queen && Party::on(island).count(BlockId::GLOOM) > 500);
}
