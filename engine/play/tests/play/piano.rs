//! Sitting at a piano, playing it and being heard.

use glam::{IVec3, Vec3, Vec3Swizzles};
use isles_catalog::{BlockId, Cell, Count, Facing};
use isles_features::piano::{self, Key, NO_ROOM, Pianist, Play, SONGS, SongId};
use isles_island::beside::Use;
use isles_island::bodies::{Body, Stance};
use isles_island::pastimes::{self, StepAway};
use isles_island::seats::{SEAT_TAKEN, StandUp};
use isles_island::{Refusal, Spot, steering};
use isles_play::Event;
use isles_voxels::body;

use crate::party::*;
use crate::tv::offered;

const UPRIGHT: Cell = Cell::of(BlockId::PIANO).with_facing(Facing::North);
const PLACE: [i32; 3] = [1, 0, 2];

fn beside_one(piano: Cell, others: &[([i32; 3], Cell)]) -> (Party, Use) {
    let party = Party::of_two_on(lawn_with(&[&[(PLACE, piano)], others].concat()));
    let at = Spot::of(party.at(0, 0, 0) + IVec3::from(PLACE));
    (party, Use(at))
}

fn seated() -> (Party, Use) {
    let (mut party, piano) = beside_one(UPRIGHT, &[]);
    party.act(OWNER, &piano);
    (party, piano)
}

fn owners_body(party: &Party) -> Body {
    *party.island().get(&party.slot(OWNER)).unwrap()
}

fn as_the_friend_knows(party: &Party) -> Pianist {
    *party.view(FRIEND).get(&party.slot(OWNER)).unwrap()
}

#[test]
fn the_keys_are_two_octaves_of_white_and_black_each_with_its_own_letter() {
    let keys = || (0..Key::COUNT).map(Key);
    let letters =
        |is_black| keys().filter(|key| key.is_black() == is_black).filter_map(Key::letter).collect::<String>();
    assert_eq!((letters(false).as_str(), letters(true).as_str()), ("ZXCVBNMQWERTYUI", "SDGHJ23567"));
    assert!(keys().all(|key| Key::of_letter(key.letter().unwrap() as u8) == Some(key)));
    assert_eq!((Key(25).letter(), Key::of_letter(b'A')), (None, None));
}

#[test]
fn every_song_is_all_on_the_keys_and_opens_with_its_own_tune() {
    let openings = [[0, 0, 7, 7, 9, 9, 7], [4, 2, 0, 2, 4, 4, 4], [4, 4, 5, 7, 7, 5, 4], [7, 7, 9, 7, 12, 11, 7]];
    for (song, opening) in SONGS.iter().zip(openings) {
        let keys: Vec<u8> = (0..).map_while(|place| song.key(place)).map(|key| key.0).collect();
        assert_eq!((keys.len(), &keys[..7]), (song.letters.len(), &opening[..]), "{}", song.name);
    }
}

#[test]
fn the_piano_beside_you_is_found_and_none_further_away() {
    for block in [BlockId::PIANO, BlockId::GRAND_PIANO] {
        assert_eq!([[0, 0, 2], [0, 0, 3]].map(|at| offered(block, at)), [Some(piano::PLAY), None]);
    }
    let mut party = Party::of_two_on(lawn_with(&[([0, 0, 5], UPRIGHT)]));
    assert_eq!(party.ask(OWNER, &Use(Spot::of(party.at(0, 0, 5)))), Err(Refusal::TOO_FAR));
}

#[test]
fn you_sit_before_the_keys_facing_the_piano_whichever_way_it_faces_and_further_out_at_a_grand() {
    for facing in Facing::ALL {
        let [upright, grand] = [BlockId::PIANO, BlockId::GRAND_PIANO].map(|block| {
            let (mut party, piano) = beside_one(Cell::of(block).with_facing(facing), &[]);
            party.act(OWNER, &piano);
            let (seated, front) = (owners_body(&party), steering::heading(facing.yaw()));
            let out = (seated.feet.position() - piano.0.floor()).xz();
            assert_eq!(seated.stance, Stance::Sitting);
            assert!(
                out.normalize().dot(front.xz()) > 0.99 && steering::heading(seated.yaw.radians()).dot(front) < -0.99
            );

            party.act(OWNER, &StepAway);
            party.wait(500);
            assert_eq!(owners_body(&party).stance, Stance::Standing);
            assert!(party.feet(OWNER).distance(piano.0.floor() + front) < 0.05, "where the bench was");
            out.length()
        });
        assert!(upright > 0.5 && grand > upright + 0.1);
    }
}

#[test]
fn nobody_sits_at_a_piano_that_faces_a_wall_or_a_drop() {
    for in_front in
        [([1, 0, 1], Cell::of(BlockId::STONE)), ([1, 1, 1], Cell::of(BlockId::STONE)), ([1, -1, 1], Cell::AIR)]
    {
        let (mut party, piano) = beside_one(UPRIGHT, &[in_front]);
        assert_eq!(party.ask(OWNER, &piano), Err(NO_ROOM));
        assert_eq!(pastimes::spot_of(party.island(), party.slot(OWNER)), None);
    }
}

#[test]
fn a_bench_takes_one_player_even_where_two_pianos_face_it() {
    let (mut party, piano) = beside_one(UPRIGHT, &[([2, 0, 1], UPRIGHT.with_facing(Facing::West))]);
    party.act(OWNER, &piano);
    for piano in [&piano, &Use(Spot::of(party.at(2, 0, 1)))] {
        assert_eq!(party.ask(FRIEND, piano), Err(SEAT_TAKEN));
    }
    party.act(OWNER, &StepAway);
    party.act(FRIEND, &piano);
}

#[test]
fn standing_up_or_losing_the_piano_or_the_floor_ends_the_playing() {
    let ways: [fn(&mut Party, Spot); 3] = [
        |party, _| party.act(OWNER, &StandUp),
        |party, piano| party.act(FRIEND, &pick_up(piano.cell())),
        |party, _| party.act(FRIEND, &pick_up(party.at(1, -1, 1))),
    ];
    for end in ways {
        let (mut party, Use(piano)) = seated();
        end(&mut party, piano);
        party.wait(1_000);
        assert_eq!(owners_body(&party).stance, Stance::Standing);
        assert!(body::fits(party.island().grid(), party.feet(OWNER) + Vec3::Y * 0.01));
        assert_eq!(party.ask(OWNER, &Play::Strike(Key(0))), Err(Refusal::TOO_FAR));
    }
}

#[test]
fn a_chord_and_a_repeated_note_in_one_tick_all_reach_a_friend_in_order_however_long_you_have_played() {
    let (mut party, _) = seated();
    party.swap_hosts_every_tick();
    let played = [0, 4, 7, 7, 7, 24].map(Key);
    for _ in 0..50 {
        let heard = as_the_friend_knows(&party).struck;
        played.iter().for_each(|&key| party.pages[OWNER].replica.send(&Play::Strike(key)));
        party.wait(250);
        assert_eq!(as_the_friend_knows(&party).keys_since(heard).collect::<Vec<_>>(), played);
    }
    assert_eq!(party.progress(OWNER).count(Count::Notes), 300);
}

#[test]
fn nothing_is_passed_on_that_is_not_a_key_or_not_from_the_bench_or_too_fast() {
    let (mut party, _) = seated();
    assert_eq!(party.ask(OWNER, &Play::Strike(Key(25))), Err(Refusal::NOTHING_TO_DO));
    assert_eq!(party.ask(OWNER, &Play::Follow(Some(SongId(4)))), Err(Refusal::NOTHING_TO_DO));
    assert_eq!(party.ask(FRIEND, &Play::Strike(Key(0))), Err(Refusal::TOO_FAR));
    assert_eq!((party.island().rows::<Pianist>().len(), as_the_friend_knows(&party)), (1, Pianist::default()));

    (0..60).for_each(|_| party.pages[OWNER].replica.send(&Play::Strike(Key(3))));
    party.ticks(3);
    assert!(party.refusals(OWNER).contains(&Refusal::TOO_FAST));
    assert_eq!((as_the_friend_knows(&party).struck, party.progress(OWNER).count(Count::Notes)), (32, 32));
}

#[test]
fn a_friend_is_told_nothing_while_nobody_plays() {
    let (mut party, _) = seated();
    party.act(OWNER, &Play::Strike(Key(0)));
    party.wait(1_000);
    party.pages[FRIEND].events.clear();
    party.wait(3_000);
    assert!(!party.pages[FRIEND].events.contains(&Event::Rows));
}

#[test]
fn a_song_waits_through_wrong_notes_counts_once_at_its_end_and_earns_piano_star() {
    let (mut party, _) = seated();
    party.act(OWNER, &Play::Follow(Some(SongId(1))));
    party.act(OWNER, &Play::Strike(Key(1)));
    assert_eq!(as_the_friend_knows(&party).played, 0);
    while let Some(key) = as_the_friend_knows(&party).next_key() {
        assert!(!party.has_sticker(OWNER, "Piano Star"));
        party.act(OWNER, &Play::Strike(key));
    }
    party.act(OWNER, &Play::Strike(Key(0)));
    let counts = [Count::Notes, Count::Songs].map(|count| party.progress(OWNER).count(count));
    assert_eq!(counts, [SONGS[1].letters.len() as u64 + 2, 1]);
    assert!(party.has_sticker(OWNER, "Piano Star"));
}
