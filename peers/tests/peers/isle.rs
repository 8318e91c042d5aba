//! Adventure Isle, on a real keeper and dedicated host.

use std::process::Stdio;

use isles_features::adventure::Camp;
use isles_features::emotes::{ActOut, Emoting};
use isles_features::isle::Onward;
use isles_island::quests::{self, Quest, Stage};
use isles_island::{Phase, Rules, about};
use isles_peers::host;
use isles_play::Ending;
use isles_profile::Emote;
use isles_signaling::errands::company::{Listing, OpenIslands};
use isles_wire::{Headway, Millis};

use crate::program::isles;
use crate::village::*;

const DAY: Millis = Millis(24 * 60 * 60 * 1000);

/// A dance frees one camp, and a wave frees them all and the castle.
fn short_cuts(rules: &mut Rules) {
    rules.tick(Phase::Tidy, |island| {
        let Some(&(by, Emoting { emote, .. })) = island.rows().first() else { return };
        island.remove::<Emoting>(by);
        let camps = island.rows::<Camp>().to_vec().into_iter();
        for (id, camp) in camps.filter(|(_, camp)| emote == Emote::Wave || camp.has_the_queen) {
            island.put(id, Camp { raised: Camp::TOP, ..camp });
        }
        about::count_change(island).unwrap();
    });
}

fn camps_freed(child: &Child) -> Option<u8> {
    if let Quest::Adventure { freed, .. } = quests::of(child.island()?)? { Some(freed) } else { None }
}

/// Waits until that stage heads the list with so many on it. No other is ever listed beside it.
fn listed(village: &mut Village, stage: u16, players: u8) -> Listing {
    let (onlooker, mut found) = (village.open_page(100), None);
    village.until_answer(onlooker, &OpenIslands {}, |open| {
        assert!(open.islands.iter().skip(1).all(|other| other.stage.is_none()));
        found = open.islands.first().filter(|it| (it.stage, it.players) == (Some(stage), players)).cloned();
        found.is_some()
    });
    found.unwrap()
}

fn way_on(village: &mut Village, who: usize) -> Onward {
    let onward = move |children: &[Child]| children[who].island()?.get::<Onward>(&()).copied();
    village.until("the way on", |children| onward(children).is_some());
    onward(&village.children).unwrap()
}

/// With a player who has just come to stage 2.
fn one_stage_on() -> (Village, usize, Listing) {
    let mut village = Village::new();
    village.start_caretaker_with(short_cuts);
    let first = listed(&mut village, 1, 0);
    assert!(matches!(first.quest, Some(Headway::Adventure { freed: 0, is_won: false, .. })));
    let winner = village.visit(1, first.code, None);
    listed(&mut village, 1, 1);
    village.send(winner, &ActOut(Emote::Wave));
    let second = listed(&mut village, 2, 0);
    assert_eq!((way_on(&mut village, winner).code, second.kind.as_str()), (second.code, "snowy"));
    village.leave(winner);
    let mina = village.visit(1, second.code, None);
    (village, mina, second)
}

#[test]
fn anyone_joins_by_the_relay_a_win_lists_the_next_stage_and_a_new_day_goes_back_to_the_first() {
    let (mut village, mina, _) = one_stage_on();
    assert_eq!(village.children[mina].island().and_then(quests::stage), Some(Stage(2)));
    village.config.clock.skip(DAY);
    let (onward, first) = (way_on(&mut village, mina), listed(&mut village, 1, 0));
    assert_eq!((onward.code, onward.stage, onward.is_conquered), (first.code, Stage(1), false));
}

#[test]
fn the_stage_its_code_and_its_progress_outlast_a_restart_of_everything_that_day_but_not_the_next() {
    let (mut village, mina, before) = one_stage_on();
    village.send(mina, &ActOut(Emote::Dance));
    village.until("a free camp", |children| camps_freed(&children[mina]) == Some(1));
    village.stop_caretaker();
    village.until("the visit to end", |children| children[mina].ending == Some(Ending::HostLeft));
    village.until_answer(mina, &OpenIslands {}, |open| open.islands.is_empty());
    village.restart_keeper();
    village.start_caretaker();
    assert_eq!(listed(&mut village, 2, 0).code, before.code);
    let theo = village.visit(2, before.code, None);
    assert_eq!(camps_freed(&village.children[theo]), Some(1));
    village.stop_caretaker();
    village.config.clock.skip(DAY);
    village.start_caretaker();
    listed(&mut village, 1, 0);
}

#[test]
fn a_second_dedicated_host_runs_it_only_once_the_first_has_gone() {
    let (mut village, mina, before) = one_stage_on();
    let (reach, key) = (village.reach(), host::read_key(village.data.path()).unwrap());
    let second = Running::start(async move |stop| host::run(reach, key, stop).await);
    village.send(mina, &ActOut(Emote::Dance));
    village.until("a free camp", |children| camps_freed(&children[mina]) == Some(1));
    village.see_the_caretaker_off();
    listed(&mut village, 2, 0);
    let theo = village.visit(2, before.code, None);
    assert_eq!(camps_freed(&village.children[theo]), Some(1));
    second.stop().unwrap();
}

#[test]
fn its_players_wait_for_a_dedicated_host_that_was_killed_and_play_on_when_it_is_back() {
    let mut village = Village::new();
    let line = format!("host --until-input-ends --keeper {} --data {}", village.url(), village.data.path().display());
    let start = || isles(&line).stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let mut host = start();
    let code = listed(&mut village, 1, 0).code;
    let mina = village.visit(1, code, None);
    host.kill().and_then(|()| host.wait()).unwrap();
    village.until("the wait to begin", |children| !children[mina].is_guest());
    let mut host = start();
    village.until("the isle to be found again", |children| children[mina].is_guest());
    assert_eq!(listed(&mut village, 1, 1).code, code);
    assert!(host.wait().unwrap().success());
}
