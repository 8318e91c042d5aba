use isles_features::worlds::Passage;
use isles_island::Spot;
use isles_island::beside::Use;
use isles_wire::WorldId;
use isles_worlds::acts::Note;
use isles_worlds::{Id, Kind, PieceId, Stack};
use proptest::prelude::*;

use super::{Draft, Outing, at};
use crate::party::player_id;

const BEYOND: WorldId = WorldId([9; 16]);

/// Five gems and a stick lie at the start. Only gems may go through the gate.
fn by_a_gate(players: usize) -> Outing {
    let mut draft = Draft::new();
    let (gem, stick) = (draft.item("Gem"), draft.item("Stick"));
    draft.add("Gems", at(1, 0), Kind::Pickup { item: gem, count: 5 }, "[._players] > 1", &[]);
    draft.add("Twig", at(2, 0), Kind::Pickup { item: stick, count: 1 }, "", &[]);
    draft.add("Gate", at(0, 1), Kind::Gate { to: Some(BEYOND), carries: vec![gem] }, "", &[]);
    let mut outing = draft.played_by(0);
    outing.keeper.gates = vec![BEYOND];
    (0..players).for_each(|_| _ = outing.enter());
    outing
}

fn stack(name: &str, count: u32) -> Stack {
    Stack { item: Some(Id(1_000)), name: name.into(), picture: "🎈".into(), count }
}

fn passage(outing: &Outing, who: usize) -> Option<Passage> {
    let (island, me) = outing.view(who);
    island.get(&me).copied()
}

fn gems<'a>(stacks: impl IntoIterator<Item = &'a Stack>) -> u32 {
    stacks.into_iter().filter(|stack| stack.name == "Gem").map(|stack| stack.count).sum()
}

#[test]
fn only_whitelisted_things_cross_and_the_gate_opens_once_they_are_saved() {
    let mut outing = by_a_gate(2);
    assert_eq!(outing.bag(1), ["5 Gem", "1 Stick"]);
    outing.press(1, at(0, 1));
    assert_eq!((outing.bag(1), gems(&outing.keeper.filed), outing.keeper.filed.len()), (vec!["1 Stick".into()], 5, 1));
    assert_eq!(passage(&outing, 1), Some(Passage { to: BEYOND, is_open: true }));
}

#[test]
fn a_gate_stays_shut_without_the_keeper_or_a_connection() {
    for shut in [|it: &mut Outing| it.keeper.is_away = true, |it: &mut Outing| it.keeper.gates.clear()] {
        let mut outing = by_a_gate(2);
        shut(&mut outing);
        outing.press(1, at(0, 1));
        assert_eq!((outing.notes(1).pop(), passage(&outing, 1), outing.bag(1).len()), (Some(Note::GateShut), None, 2));
    }
}

#[test]
fn a_crossing_that_the_keeper_misses_waits_for_it() {
    let mut outing = by_a_gate(2);
    outing.pages[0].stay.as_mut().unwrap().replica.send(&Use(Spot::of(at(0, 1))));
    outing.ticks(1);
    outing.keeper.is_away = true;
    outing.wait(5);
    assert_eq!(passage(&outing, 0), Some(Passage { to: BEYOND, is_open: false }));
    outing.keeper.is_away = false;
    outing.ticks(3);
    assert_eq!(passage(&outing, 0), Some(Passage { to: BEYOND, is_open: true }));
}

#[test]
fn what_arrives_joins_the_item_of_its_name_or_is_kept_as_it_is_and_the_save_consumes_it() {
    let mut outing = by_a_gate(2);
    outing.keeper.send_in(player_id(1), vec![stack("GEM", 2), stack("Balloon", 1)]);
    outing.ticks(5);
    assert_eq!((outing.bag(1), outing.bag(0).len()), (vec!["7 Gem".into(), "1 Stick".into(), "1 Balloon".into()], 0));
    assert_eq!(outing.keeper.post.transfers, []);
}

#[test]
fn a_transfer_that_the_bag_has_no_room_for_waits_at_the_keeper() {
    let mut outing = by_a_gate(1);
    let hoard = |from: u32| (from..from + 20).map(|number| stack(&format!("Thing {number}"), 1)).collect();
    [0, 20].into_iter().for_each(|from| outing.keeper.send_in(player_id(0), hoard(from)));
    outing.ticks(5);
    assert_eq!((outing.bag(0).len(), outing.keeper.post.transfers.len()), (20, 1));
}

#[test]
fn an_heir_that_never_heard_of_a_saved_crossing_does_not_bring_the_things_back() {
    let mut outing = by_a_gate(2);
    outing.keeper.send_in(player_id(0), vec![stack("Gem", 2)]);
    outing.ticks(5);
    outing.wires.borrow_mut().is_host_unheard = true;
    outing.press(0, at(0, 1));
    outing.crash(0);
    let again = outing.enter_as(0);
    assert_eq!((outing.host(), outing.bag(again).len(), gems(&outing.keeper.filed)), (Some(1), 0, 2));
}

#[derive(Clone, Copy, Debug)]
enum Mishap {
    Crosses,
    GemArrives,
    HostGoesUnheard,
    Crashes,
    Leaves,
    KeeperComesOrGoes,
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    #[test]
    fn no_gem_is_doubled_or_lost_at_a_gate_whoever_crashes_when(
        story in prop::collection::vec((
            prop::sample::select(&[Mishap::Crosses, Mishap::Crosses, Mishap::GemArrives, Mishap::GemArrives,
                Mishap::HostGoesUnheard, Mishap::Crashes, Mishap::Leaves, Mishap::KeeperComesOrGoes][..]),
            0..3_usize,
            0..4_u64,
        ), 1..16),
    ) {
        let (mut outing, mut pages, mut all_gems) = (by_a_gate(3), [0, 1, 2], 5);
        for (mishap, player, ticks) in story {
            let who = pages[player];
            let is_in = outing.pages[who].stay.is_some();
            match mishap {
                _ if !is_in => pages[player] = outing.enter_as(player),
                Mishap::Crosses => outing.pages[who].stay.as_mut().unwrap().replica.send(&Use(Spot::of(at(0, 1)))),
                Mishap::GemArrives => {
                    all_gems += 1;
                    outing.keeper.send_in(player_id(player), vec![stack("Gem", 1)]);
                }
                Mishap::HostGoesUnheard => outing.wires.borrow_mut().is_host_unheard = true,
                // A link that has lost a message never carries another.
                Mishap::Crashes | Mishap::Leaves if outing.wires.borrow().is_host_unheard => {
                    outing.host().into_iter().for_each(|host| outing.crash(host));
                }
                Mishap::Crashes => outing.crash(who),
                Mishap::Leaves => outing.leave(who),
                Mishap::KeeperComesOrGoes => outing.keeper.is_away ^= true,
            }
            outing.ticks(ticks);
            let keeper = &outing.keeper;
            let is_collected = keeper.save.commons.collected.contains(&GEMS);
            let in_bags = gems(keeper.save.pockets.iter().flat_map(|(_, pocket)| &pocket.bag));
            let on_their_way = gems(keeper.post.transfers.iter().flat_map(|it| &it.things)) + gems(&keeper.filed);
            prop_assert_eq!(if is_collected { 0 } else { 5 } + in_bags + on_their_way, all_gems);
        }
    }
}

/// The id of their pickup: after one scene and two items.
const GEMS: PieceId = Id(4);
