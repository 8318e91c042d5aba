//! Drawing boards and picture frames.

use glam::{IVec3, Vec2};
use isles_catalog::{BlockId, Cell, Count};
use isles_features::drawing::{self, Draw};
use isles_features::house_rules::{self, HouseRules};
use isles_features::mending::Mend;
use isles_features::tools::Undo;
use isles_island::beside::{self, Thing, Use};
use isles_island::drawings::{self, Tile};
use isles_island::{Island, Refusal, Spot, Viewer, about, file};
use isles_profile::drawing::{Brush, Colour, Dot, Drawing};
use isles_wire::{Millis, codec};

use crate::party::*;

pub const RED: Colour = Colour(2);
const BLUE: Colour = Colour(8);

pub fn at_a(block: BlockId) -> (Party, Spot) {
    let mut party = Party::of_two_on(lawn_with(&[([1, 0, 1], Cell::of(block))]));
    let at = Spot::of(party.at(1, 0, 1));
    party.act(OWNER, &Use(at));
    (party, at)
}

pub fn line(dots: &[Dot], colour: Colour) -> Draw {
    Draw::Line { dots: dots.to_vec(), brush: Brush::Medium, colour, carries_on: false }
}

pub fn zigzag() -> Drawing {
    let mut drawing = Drawing::default();
    drawing.line(&[Dot(0, 47), Dot(20, 3), Dot(41, 40), Dot(63, 0)], Brush::Fat, RED);
    drawing.fill(Dot(63, 47), BLUE);
    drawing
}

fn reopened(party: &Party) -> Island {
    file::open(isles_play::rules(), &file::save(party.island())).unwrap()
}

#[test]
fn a_board_or_a_frame_beside_you_is_found_and_none_further_away() {
    for (block, action) in [(BlockId::DRAWING_BOARD, drawing::DRAW), (BlockId::PICTURE_FRAME, drawing::HANG)] {
        for (place, is_found) in [([0, 0, 2], true), ([-1, 1, 1], true), ([0, 0, 3], false), ([-2, 0, 2], false)] {
            let party = Party::of_two_on(lawn_with(&[(place, Cell::of(block))]));
            let (island, me) = (party.island(), party.slot(OWNER));
            let offer = beside::find(island, me, island.get(&me).unwrap(), island.clock());
            let there = Thing::Cell(Spot::of(party.at(place[0], place[1], place[2])));
            assert_eq!(offer.map(|offer| (offer.thing, offer.action)), is_found.then_some((there, action)));
        }
    }
}

#[test]
fn a_stroke_shows_at_once_and_reaches_friends_and_newcomers_and_two_can_draw_together() {
    let (mut party, at) = at_a(BlockId::DRAWING_BOARD);
    party.act(FRIEND, &Use(at));
    party.pages[FRIEND].delay = Millis(200);
    party.pages[FRIEND].replica.send(&line(&[Dot(5, 20), Dot(60, 20)], BLUE));
    assert_eq!(drawings::on(party.view(FRIEND), at).get(Dot(9, 20)), BLUE);
    party.act(OWNER, &line(&[Dot(10, 2), Dot(10, 45)], RED));
    party.wait(600);
    let newcomer = party.join("Cy");
    for who in [OWNER, FRIEND, newcomer] {
        let seen = drawings::on(party.view(who), at);
        assert_eq!([Dot(10, 18), Dot(10, 20), Dot(14, 18)].map(|dot| seen.get(dot)), [RED, BLUE, Colour::PAPER]);
    }
}

#[test]
fn a_short_stroke_costs_each_guest_a_few_bytes_however_busy_the_drawing() {
    let (mut party, at) = at_a(BlockId::DRAWING_BOARD);
    party.act(OWNER, &Draw::PutUp(zigzag().to_text()));
    let (slot, mut island) = (party.slot(OWNER), party.host.into_island());
    let stroke = codec::encode(&line(&[Dot(2, 2), Dot(5, 4)], BLUE));
    island.obey(slot, island.rules().command_id::<Draw>(), &stroke).unwrap().unwrap();
    assert_eq!(drawings::on(&island, at).get(Dot(2, 2)), BLUE);
    let told = island.take_changes().seen_by(Viewer::Player(isles_island::Slot(1)));
    assert!(codec::encode(&told).len() < 60);
}

#[test]
fn what_is_not_a_stroke_or_is_not_from_someone_at_the_board_changes_nothing() {
    let (mut party, at) = at_a(BlockId::DRAWING_BOARD);
    let junk = [
        line(&[], RED),
        line(&[Dot(1, 1); drawing::MOST_DOTS + 1], RED),
        line(&[Dot(1, 1), Dot(64, 1)], RED),
        line(&[Dot(1, 1)], Colour(12)),
        Draw::Fill(Dot(0, 48), RED),
        Draw::Fill(Dot(0, 0), Colour(255)),
        Draw::PutUp("<img src=x>".into()),
        Draw::PutBack("c3071".into()),
    ];
    junk.iter().for_each(|stroke| assert_eq!(party.ask(OWNER, stroke), Err(drawing::NOT_A_STROKE), "{stroke:?}"));
    let dab = line(&[Dot(1, 1)], RED);
    assert_eq!(party.ask(FRIEND, &dab), Err(Refusal::TOO_FAR));
    party.act(FRIEND, &Use(at));
    party.act(OWNER, &HouseRules { friends_visit: true, friends_build: false });
    assert_eq!(party.ask(FRIEND, &dab), Err(house_rules::ONLY_OWNER_BUILDS));
    party.walk(OWNER, Vec2::NEG_Y, 1_000);
    assert_eq!(party.ask(OWNER, &dab), Err(Refusal::TOO_FAR));
    assert!(party.island().rows::<Tile>().is_empty() && party.progress(OWNER).count(Count::Strokes) == 0);
}

#[test]
fn flooding_the_board_with_fills_is_refused_part_way_and_leaves_the_last_whole_one() {
    let (mut party, at) = at_a(BlockId::DRAWING_BOARD);
    (0..30).for_each(|fill| party.pages[OWNER].replica.send(&Draw::Fill(Dot(0, 0), Colour(1 + fill % 11))));
    party.ticks(2);
    assert!(party.refusals(OWNER).contains(&Refusal::TOO_FAST));
    assert_eq!(drawings::on(party.island(), at).to_text(), "b3072");
    party.assert_all_agree();
}

#[test]
fn a_line_in_pieces_and_a_whole_drawing_are_one_stroke_each_and_twenty_five_make_a_little_artist() {
    let (mut party, at) = at_a(BlockId::DRAWING_BOARD);
    party.act(OWNER, &line(&[Dot(1, 1)], RED));
    party.act(
        OWNER,
        &Draw::Line { dots: vec![Dot(1, 1), Dot(9, 9)], brush: Brush::Fine, colour: RED, carries_on: true },
    );
    party.act(OWNER, &Draw::PutUp(zigzag().to_text()));
    assert_eq!(drawings::on(party.view(FRIEND), at), zigzag());
    party.act(OWNER, &Draw::Wipe);
    assert!(party.view(FRIEND).rows::<Tile>().is_empty());
    for strokes in 2..25 {
        assert_eq!(
            (party.progress(OWNER).count(Count::Strokes), party.has_sticker(OWNER, "Little Artist")),
            (strokes, false)
        );
        party.act(OWNER, &line(&[Dot(strokes as u8, 5)], RED));
    }
    assert!(party.has_sticker(OWNER, "Little Artist"));
}

#[test]
fn a_drawing_is_saved_with_the_island_and_goes_when_its_board_or_frame_is_picked_up() {
    for block in [BlockId::DRAWING_BOARD, BlockId::PICTURE_FRAME] {
        let (mut party, at) = at_a(block);
        let changes = about::changes_this_spell(party.island());
        party.act(OWNER, &Draw::PutUp(zigzag().to_text()));
        assert!(about::changes_this_spell(party.island()) > changes);
        let newcomer = party.join("Cy");
        for island in [party.view(FRIEND), party.view(newcomer), &reopened(&party)] {
            assert_eq!((drawings::places(island), drawings::on(island, at)), (vec![at], zigzag()));
        }
        party.act(FRIEND, &pick_up(at.cell()));
        party.act(FRIEND, &place(block, at.cell()));
        assert!([party.view(OWNER), &reopened(&party)].iter().all(|island| island.rows::<Tile>().is_empty()));
    }
}

#[test]
fn a_frame_holds_a_whole_drawing_and_is_not_drawn_on() {
    let (mut party, _) = at_a(BlockId::PICTURE_FRAME);
    for stroke in [line(&[Dot(1, 1)], RED), Draw::Fill(Dot(1, 1), RED)] {
        assert_eq!(party.ask(OWNER, &stroke), Err(drawing::NOT_A_STROKE));
    }
}

#[test]
fn a_board_that_comes_back_by_undo_or_by_taking_back_a_visitors_work_has_its_drawing() {
    let (mut party, at) = at_a(BlockId::DRAWING_BOARD);
    party.act(OWNER, &Draw::PutUp(zigzag().to_text()));
    party.act(OWNER, &pick_up(at.cell()));
    party.act(OWNER, &Undo);
    assert_eq!(drawings::on(party.view(FRIEND), at), zigzag());
    party.act(FRIEND, &pick_up(at.cell()));
    party.act(OWNER, &Mend::TakeBack(player_id(FRIEND)));
    assert_eq!(drawings::on(party.view(FRIEND), at), zigzag());
}

#[test]
fn a_board_that_a_visitor_took_comes_back_with_its_drawing_after_the_island_has_been_closed() {
    let (mut party, at) = at_a(BlockId::DRAWING_BOARD);
    party.act(OWNER, &Draw::PutUp(zigzag().to_text()));
    party.act(FRIEND, &pick_up(at.cell()));
    let sample = file::open(isles_play::rules(), include_bytes!("../../../../fixtures/islands/10/set-aside.isle"));
    for island in [reopened(&party), sample.unwrap()] {
        let mut party = Party::of_two_on(island);
        assert!(drawings::places(party.island()).is_empty());
        party.act(OWNER, &Mend::TakeBack(player_id(FRIEND)));
        assert_eq!(drawings::on(party.view(FRIEND), at), zigzag());
    }
}

#[test]
fn an_island_holds_sixty_four_drawings_and_wiping_one_makes_room() {
    let around = (-2..=2).flat_map(|x| (-2..=2).flat_map(move |z| (0..3).map(move |y| [x, y, z])));
    let frames: Vec<_> = around.filter(|&[x, y, z]| x * x + z * z + y * y < 11).take(65).collect();
    let mut party = Party::of_two_on(lawn_with(
        &frames.iter().map(|&at| (at, Cell::of(BlockId::PICTURE_FRAME))).collect::<Vec<_>>(),
    ));
    let mut at_frame = |frame: usize, stroke: &Draw| {
        party.act(OWNER, &Use(Spot::of(party.at(0, 0, 0) + IVec3::from(frames[frame]))));
        party.ask(OWNER, stroke)
    };
    let dab = Draw::PutUp("ca3071".into());
    (0..64).for_each(|frame| assert_eq!(at_frame(frame, &dab), Ok(())));
    assert_eq!(at_frame(64, &dab), Err(drawings::TOO_MANY_DRAWINGS));
    assert_eq!(
        [at_frame(3, &Draw::PutUp("d3072".into())), at_frame(3, &Draw::Wipe), at_frame(64, &dab)],
        [Ok(()), Ok(()), Ok(())]
    );
}

#[test]
fn the_sixth_versions_sample_island_has_its_drawings() {
    let island = file::open(isles_play::rules(), include_bytes!("../../../../fixtures/islands/6/studio.isle")).unwrap();
    let texts: Vec<_> = drawings::places(&island).into_iter().map(|at| drawings::on(&island, at).to_text()).collect();
    assert_eq!(texts, ["h1000e24bh1023f1024", "ab1535c2lk1533"]);
}
