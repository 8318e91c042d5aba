//! Fix my island, for what was drawn and wiped.

use glam::IVec3;
use isles_catalog::{BlockId, Cell};
use isles_features::drawing::Draw;
use isles_features::homecoming::{Meanwhile, Verdict};
use isles_features::mending::Mend;
use isles_island::beside::Use;
use isles_island::edits::{self, Cause};
use isles_island::ledger::{self, Scope};
use isles_island::{Island, Refusal, Slot, Spot, drawings, file};
use isles_profile::drawing::{Brush, Colour, Dot, Drawing};
use isles_wire::Millis;

use crate::drawing::{RED, at_a, line, zigzag};
use crate::mending::{TAKE_BACK_BO, reopened};
use crate::party::*;

const GREEN: Colour = Colour(5);
const ACROSS: [Dot; 2] = [Dot(0, 20), Dot(63, 20)];
const DOWN: [Dot; 2] = [Dot(10, 0), Dot(10, 47)];

/// Ana has drawn her zigzag, and Bo has come to the board.
fn at_anas_drawing() -> (Party, Spot) {
    let (mut party, at) = at_a(BlockId::DRAWING_BOARD);
    party.act(OWNER, &Draw::PutUp(zigzag().to_text()));
    party.act(FRIEND, &Use(at));
    (party, at)
}

fn zigzag_with(dots: &[Dot], colour: Colour) -> Drawing {
    let mut drawing = zigzag();
    drawing.line(dots, Brush::Medium, colour);
    drawing
}

fn shown(party: &Party, at: Spot) -> Drawing {
    drawings::on(party.view(FRIEND), at)
}

/// Each visitor's name, and how many drawings they changed.
fn drawers(island: &Island) -> Vec<(String, u32)> {
    ledger::shares(island, None).into_iter().map(|share| (share.player.name, share.drawings)).collect()
}

#[test]
fn what_a_visitor_wiped_filled_drew_or_hung_is_taken_back_and_that_is_undone_again_and_again() {
    for deed in [Draw::Wipe, Draw::Fill(Dot(0, 0), GREEN), line(&ACROSS, GREEN), Draw::PutUp("d3072".into())] {
        let (mut party, at) = at_anas_drawing();
        party.act(FRIEND, &deed);
        let spoilt = shown(&party, at);
        assert_ne!(spoilt, zigzag());
        for _ in 0..8 {
            assert_eq!(drawers(party.island()), [("Bo".into(), 1)]);
            party.act(OWNER, &TAKE_BACK_BO);
            assert_eq!((shown(&party, at), drawers(party.island())), (zigzag(), vec![]));
            party.act(OWNER, &Mend::Undo);
            assert_eq!(shown(&party, at), spoilt);
            party.skip(11);
        }
        party.assert_all_agree();
    }
}

#[test]
fn what_the_owner_has_drawn_since_is_spared_by_a_take_back_and_by_its_undoing() {
    let (mut party, at) = at_anas_drawing();
    party.act(FRIEND, &Draw::Wipe);
    party.act(OWNER, &line(&ACROSS, GREEN));
    party.act(OWNER, &TAKE_BACK_BO);
    assert_eq!(shown(&party, at), zigzag_with(&ACROSS, GREEN));
    party.act(OWNER, &line(&DOWN, GREEN));
    party.act(OWNER, &Mend::Undo);
    let mut cross = Drawing::default();
    [ACROSS, DOWN].iter().for_each(|dots| cross.line(dots, Brush::Medium, GREEN));
    assert_eq!(shown(&party, at), cross);
}

#[test]
fn a_stroke_that_was_taken_back_is_not_taken_back_again_when_the_owner_draws_its_like() {
    let (mut party, at) = at_anas_drawing();
    party.act(FRIEND, &line(&ACROSS, GREEN));
    party.act(OWNER, &TAKE_BACK_BO);
    party.act(OWNER, &line(&ACROSS, GREEN));
    assert_eq!(party.ask(OWNER, &TAKE_BACK_BO), Err(Refusal::NOTHING_TO_DO));
    assert_eq!(shown(&party, at), zigzag_with(&ACROSS, GREEN));
}

#[test]
fn two_who_drew_over_each_other_are_taken_back_in_either_order() {
    for order in [&[2, FRIEND][..], &[FRIEND, 2, FRIEND]] {
        let (mut party, at) = at_anas_drawing();
        let cy = party.join("Cy");
        party.act(cy, &Use(at));
        party.act(FRIEND, &line(&ACROSS, GREEN));
        party.act(cy, &line(&DOWN, RED));
        order.iter().for_each(|&who| party.act(OWNER, &Mend::TakeBack(player_id(who))));
        assert_eq!(shown(&party, at), zigzag());
    }
}

#[test]
fn an_old_drawing_does_not_show_through_one_that_the_owner_has_put_up_since_but_a_rewind_finds_it() {
    let (mut party, at) = at_anas_drawing();
    party.skip(120);
    party.act(FRIEND, &Draw::Wipe);
    party.act(OWNER, &Draw::PutUp("ca3071".into()));
    assert_eq!(party.ask(OWNER, &TAKE_BACK_BO), Err(Refusal::NOTHING_TO_DO));
    assert_eq!(ledger::cells_in(party.island(), Scope::LastMinutes(1)), 1);
    party.act(OWNER, &Mend::Rewind(1));
    assert_eq!(shown(&party, at), zigzag());
}

#[test]
fn a_drawing_comes_back_after_any_run_of_a_visitors_scribbling_and_swapping_of_its_board() {
    let spoil = |party: &mut Party, at: Spot, deed: char| match deed {
        's' => {
            party.act(FRIEND, &Use(at));
            party.act(FRIEND, &Draw::PutUp(zigzag_with(&ACROSS, GREEN).to_text()));
        }
        'w' => party.act(FRIEND, &Draw::Wipe),
        'p' => party.act(FRIEND, &pick_up(at.cell())),
        'b' => party.act(FRIEND, &place(BlockId::DRAWING_BOARD, at.cell())),
        _ => party.act(FRIEND, &place(BlockId::PICTURE_FRAME, at.cell())),
    };
    for deeds in ["sp", "wp", "pb", "spb", "pf", "pbs", "pfs", "spbsp", "spfsp", "pbpb", "wpbsp"] {
        for pause_s in [0, 11] {
            let (mut party, at) = at_anas_drawing();
            for deed in deeds.chars() {
                spoil(&mut party, at, deed);
                party.skip(pause_s);
            }
            let spoilt = shown(&party, at);
            for (asked, drawing) in [(TAKE_BACK_BO, zigzag()), (Mend::Undo, spoilt), (TAKE_BACK_BO, zigzag())] {
                party.act(OWNER, &asked);
                assert!(shown(&party, at) == drawing, "{asked:?} after {deeds}, {pause_s} s apart");
            }
            assert_eq!(party.block(at.cell()), BlockId::DRAWING_BOARD);
        }
    }
}

#[test]
fn a_stroke_that_another_visitor_had_wiped_can_still_be_taken_back_once_it_shows_again() {
    let (mut party, at) = at_a(BlockId::DRAWING_BOARD);
    let cy = party.join("Cy");
    [FRIEND, cy].iter().for_each(|&who| party.act(who, &Use(at)));
    party.act(FRIEND, &line(&ACROSS, GREEN));
    party.act(FRIEND, &place(BlockId::LAMP, party.at(-3, 0, 4)));
    party.act(cy, &Draw::Wipe);
    [FRIEND, cy, FRIEND].iter().for_each(|&who| party.act(OWNER, &Mend::TakeBack(player_id(who))));
    assert!(shown(&party, at).is_blank());
}

#[test]
fn the_drawing_of_an_earlier_board_is_not_mixed_into_the_one_that_comes_back() {
    let (mut party, at) = at_a(BlockId::DRAWING_BOARD);
    party.act(OWNER, &Draw::PutUp("d3072".into()));
    party.act(OWNER, &pick_up(at.cell()));
    party.act(OWNER, &place(BlockId::DRAWING_BOARD, at.cell()));
    [OWNER, FRIEND].iter().for_each(|&who| party.act(who, &Use(at)));
    party.act(OWNER, &Draw::PutUp(zigzag().to_text()));
    party.act(FRIEND, &Draw::Wipe);
    party.act(FRIEND, &pick_up(at.cell()));
    party.act(OWNER, &TAKE_BACK_BO);
    assert_eq!(shown(&party, at), zigzag());
}

#[test]
fn an_owner_who_was_away_is_asked_about_a_drawing_and_going_back_spares_what_she_saw_drawn() {
    let (mut party, at) = at_anas_drawing();
    party.act(FRIEND, &line(&ACROSS, GREEN));
    party.leave(OWNER);
    let cy = party.join("Cy");
    party.act(cy, &Use(at));
    party.act(FRIEND, &Draw::Wipe);
    // Far more changes than a tile remembers: by one, and then by two in turns.
    for (turn, who) in (0..).zip([[FRIEND].repeat(8), [cy, FRIEND].repeat(5)].concat()) {
        party.skip(11);
        party.act(who, &Draw::Fill(Dot(0, 0), Colour(1 + turn % 11)));
    }
    let mut party = Party::of_two_on(reopened(party.island()));
    party.ticks(2);
    let Meanwhile(shares) = party.view(OWNER).get(&party.slot(OWNER)).expect("the question");
    assert_eq!(shares.iter().map(|it| (it.built, it.dug, it.drawings)).collect::<Vec<_>>(), [(0, 0, 1); 2]);
    party.act(OWNER, &Verdict::GoBack);
    assert_eq!(shown(&party, at), zigzag_with(&ACROSS, GREEN));
}

#[test]
fn a_drawing_under_an_hour_of_one_visitors_scribbling_still_comes_back() {
    let (mut party, at) = at_anas_drawing();
    for turn in 0..20 {
        party.act(FRIEND, &Draw::Fill(Dot(0, 0), Colour(1 + turn % 11)));
        party.skip(200);
    }
    party.act(OWNER, &TAKE_BACK_BO);
    assert_eq!(shown(&party, at), zigzag());
}

#[test]
fn a_visitor_who_took_many_turns_with_the_owner_in_one_corner_is_taken_back_whole_and_she_is_spared() {
    let (mut party, at) = at_anas_drawing();
    let mut hers = zigzag();
    party.act(FRIEND, &Draw::Fill(Dot(0, 0), Colour(9)));
    for turn in 0..8 {
        let dots = [Dot(turn, 0), Dot(turn, 2)];
        party.act(FRIEND, &line(&[Dot(turn, 5), Dot(turn, 7)], RED));
        party.act(OWNER, &line(&dots, GREEN));
        hers.line(&dots, Brush::Medium, GREEN);
    }
    let together = shown(&party, at);
    for (asked, drawing) in [(TAKE_BACK_BO, &hers), (Mend::Undo, &together), (TAKE_BACK_BO, &hers)] {
        party.act(OWNER, &asked);
        assert_eq!(&shown(&party, at), drawing, "{asked:?}");
    }
}

/// Puts up a board, and covers it.
fn cover(island: &mut Island, by: Slot, at: IVec3, text: &str) {
    island.pass_time(Millis(11_000));
    edits::because_of(island, Cause::Player(by), |island| {
        edits::follow_on(island, &[(at, Cell::of(BlockId::DRAWING_BOARD))]);
        drawings::write(island, Spot::of(at), &Drawing::from_text(text).unwrap());
    });
}

fn bytes_remembered(island: &Island) -> usize {
    let sections = isles_save::read(&file::save(island)).unwrap();
    sections.iter().find(|section| section.name == "ledger-drawings").unwrap().bytes.len()
}

#[test]
fn a_flood_of_a_visitors_own_boards_is_bounded_and_does_not_push_out_the_drawing_that_they_wiped() {
    let mut island = lawn_with(&[]);
    let [ana, bo] = [0, 1].map(|who| arrive(&mut island, who));
    let hers = near_start(&island, 0, 0, 4);
    cover(&mut island, ana, hers, &zigzag().to_text());
    cover(&mut island, bo, hers, "a3072");
    let mut sizes = Vec::new();
    for x in 0..120 {
        ["c3072", "a3072"].iter().for_each(|text| cover(&mut island, bo, IVec3::new(x, 50, 5), text));
        sizes.push(bytes_remembered(&island));
    }
    assert!(sizes[119] < sizes[70] * 11 / 10, "{sizes:?}");
    assert_eq!(ledger::take_back(&mut island, Scope::Visitor(player_id(1))), Ok(()));
    assert_eq!(drawings::on(&island, Spot::of(hers)), zigzag());
}

#[test]
fn the_owners_own_strokes_are_forgotten_after_an_hour() {
    let mut island = lawn_with(&[]);
    let (ana, at, bare) = (arrive(&mut island, 0), near_start(&island, 0, 0, 4), bytes_remembered(&island));
    cover(&mut island, ana, at, &zigzag().to_text());
    assert!(bytes_remembered(&island) > bare);
    island.pass_time(Millis(3_600_000));
    for _ in 0..100 {
        island.pass_time(Millis(50));
        island.tick();
    }
    assert_eq!((bytes_remembered(&island), drawings::on(&island, Spot::of(at))), (bare, zigzag()));
}

#[test]
fn the_eleventh_versions_sample_island_has_a_step_to_undo_and_a_wiped_drawing_to_bring_back() {
    let sample = include_bytes!("../../../../fixtures/islands/11/scribbled.isle");
    let mut party = Party::of_two_on(file::open(isles_play::rules(), sample).unwrap());
    let at = Spot::of(party.at(1, 0, 1));
    assert_eq!(shown(&party, at), Drawing::default());
    party.act(OWNER, &TAKE_BACK_BO);
    assert_eq!(shown(&party, at), zigzag());
    party.act(OWNER, &Mend::Undo);
    party.act(OWNER, &Mend::Undo);
    assert_eq!(shown(&party, at).get(ACROSS[0]), GREEN);
}
