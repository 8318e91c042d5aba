//! The island's song, from the owner's page to everyone's.

use std::rc::Rc;

use isles_features::song::*;
use isles_island::{Refusal, file};
use isles_play::{Courier, Errand};
use isles_wire::Millis;

use crate::party::*;

const ID: SongId = SongId(1);

/// Frames of 128 kbit/s at 44.1 kHz, each filled with its own number.
fn mp3(frames: usize) -> Vec<u8> {
    (0..frames).flat_map(|frame| [0xff, 0xfb, 0x90, 0].into_iter().chain([frame as u8 & 0x7f; 413])).collect()
}

fn begin(id: SongId, bytes: &[u8]) -> BeginSong {
    BeginSong { id, file_name: "tune.mp3".into(), bytes: bytes.len() as u32 }
}

fn pieces(song: SongId, bytes: &[u8]) -> Vec<Piece> {
    bytes.chunks(PIECE_BYTES).zip(0..).map(|(bytes, number)| Piece { song, number, bytes: bytes.to_vec() }).collect()
}

fn playing(party: &Party, who: usize) -> Option<(SongId, bool)> {
    party.view(who).get::<Song>(&()).map(|song| (song.id, song.is_whole))
}

/// Runs these pages' couriers until the last of them has the song.
fn carried(party: &mut Party, couriers: &mut [(usize, &mut Courier)], id: SongId) -> Rc<[u8]> {
    for _ in 0..2_000 {
        for (who, courier) in couriers.iter_mut() {
            let unconfirmed = party.pages[*who].replica.unanswered();
            for errand in courier.tick(party.now, party.view(*who), party.slot(*who), unconfirmed) {
                match errand {
                    Errand::Send(piece) => party.pages[*who].replica.send(&piece),
                    Errand::Fetch(asking) => party.pages[*who].replica.send(&asking),
                }
            }
        }
        party.ticks(1);
        if let Some(whole) = couriers.last().and_then(|(_, courier)| courier.whole(id)) {
            return whole;
        }
    }
    panic!("the song never arrived");
}

#[test]
fn a_song_is_named_after_its_file_tidied() {
    let long = "la ".repeat(40) + ".mp3";
    let files = ["my_best__song.MP3", " 여름\u{202E} 노래 .mp3", "v1.2", ".mp3", &long];
    assert_eq!(files.map(name_after), ["my best song", "여름 노래", "v1.2", "", "la la la la la la la la la la la"]);
}

#[test]
fn an_mp3_is_known_by_its_frames_with_or_without_a_tag_and_other_files_are_refused_with_the_reason() {
    let tag = [b"ID3\x04\0\0\0\0\x01\x00".as_slice(), &[0; 128]].concat();
    assert_eq!([check(&mp3(9)), check(&[tag.clone(), mp3(9)].concat())], [Ok(()), Ok(())]);
    for other in [Vec::new(), tag, mp3(2), b"RIFF....WAVEfmt ".repeat(400), vec![0xff; 9_000], file::save(&flat_land())]
    {
        assert_eq!(check(&other), Err(NOT_A_SONG));
    }
    assert_eq!(check(&mp3(SONG_BYTES / 417 + 1)), Err(SONG_TOO_BIG));
}

#[test]
fn the_biggest_song_reaches_a_slow_friend_and_one_who_comes_later_with_nothing_refused() {
    let (mut party, song) = (Party::of_two(), mp3(SONG_BYTES / 417));
    party.pages[FRIEND].delay = Millis(100);
    let (mut mine, mut theirs) = (Courier::default(), Courier::default());
    party.act(OWNER, &mine.offer(ID, "tune.mp3", song.clone()));
    assert!(*carried(&mut party, &mut [(OWNER, &mut mine), (FRIEND, &mut theirs)], ID) == *song);
    let later = party.join("Cy");
    assert!(party.view(later).rows::<Piece>().is_empty());
    assert!(*carried(&mut party, &mut [(later, &mut Courier::default())], ID) == *song);
    assert!([OWNER, FRIEND, later].iter().all(|&who| party.refusals(who).is_empty()));
}

#[test]
fn pieces_make_the_song_in_any_order_and_one_sent_twice_counts_once() {
    let (mut party, song) = (Party::of_two(), mp3(100));
    party.act(OWNER, &begin(ID, &song));
    let pieces = pieces(ID, &song);
    let answers = [2, 0, 2].map(|number| party.ask(OWNER, &pieces[number]));
    assert_eq!((answers, playing(&party, FRIEND)), ([Ok(()), Ok(()), Err(Refusal::NOTHING_TO_DO)], Some((ID, false))));
    party.act(OWNER, &pieces[1]);
    assert!(*carried(&mut party, &mut [(FRIEND, &mut Courier::default())], ID) == *song);
}

#[test]
fn what_is_not_a_piece_or_not_a_song_is_turned_away_by_the_host_too() {
    let mut party = Party::of_two();
    assert_eq!(party.ask(OWNER, &BeginSong { bytes: SONG_BYTES as u32 + 1, ..begin(ID, &[]) }), Err(SONG_TOO_BIG));
    party.act(OWNER, &begin(ID, &[7; 900]));
    for (number, length) in [(0, 899), (0, 901), (1, 900), (u16::MAX, 0)] {
        assert_eq!(party.ask(OWNER, &Piece { song: ID, number, bytes: vec![7; length] }), Err(NOT_A_PIECE));
    }
    assert_eq!(party.ask(OWNER, &pieces(ID, &[7; 900])[0]), Err(NOT_A_SONG));
    assert_eq!(playing(&party, FRIEND), Some((ID, false)));
}

#[test]
fn only_the_owner_begins_sends_or_stops_a_song() {
    let (mut party, song) = (Party::of_two(), mp3(9));
    party.act(OWNER, &begin(ID, &song));
    let answers =
        [party.ask(FRIEND, &begin(ID, &song)), party.ask(FRIEND, &pieces(ID, &song)[0]), party.ask(FRIEND, &StopSong)];
    assert!(answers.iter().all(|answer| *answer == Err(Refusal::OWNER_ONLY)));
}

#[test]
fn a_new_song_takes_the_old_ones_place_and_island_music_ends_it_for_everyone() {
    let (mut party, mut mine, mut theirs) = (Party::of_two(), Courier::default(), Courier::default());
    for (id, song) in [(ID, mp3(200)), (SongId(2), mp3(50))] {
        party.act(OWNER, &mine.offer(id, "tune.mp3", song.clone()));
        assert!(*carried(&mut party, &mut [(OWNER, &mut mine), (FRIEND, &mut theirs)], id) == *song);
    }
    party.act(OWNER, &StopSong);
    assert!(playing(&party, FRIEND).is_none() && party.island().rows::<Piece>().is_empty());
}

#[test]
fn a_half_sent_song_goes_with_its_owner_and_a_whole_one_stays_but_is_never_saved() {
    for (sent, left) in [(1, None), (3, Some((ID, true)))] {
        let (mut party, song) = (Party::of_two(), mp3(100));
        party.act(OWNER, &begin(ID, &song));
        pieces(ID, &song)[..sent].iter().for_each(|piece| party.act(OWNER, piece));
        party.leave(OWNER);
        party.ticks(2);
        assert_eq!(playing(&party, FRIEND), left);
        let saved = file::open(isles_play::rules(), &file::save(party.island())).unwrap();
        assert!(saved.rows::<Song>().is_empty() && saved.rows::<Piece>().is_empty());
    }
}
