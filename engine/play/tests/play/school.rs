//! Classes: the questions, the marking and the break.

use std::collections::BTreeSet;

use isles_catalog::{BlockId, Cell, Count, Facing};
use isles_features::school::{self, CLASSES, ELEMENTARY, MIDDLE_SCHOOL, Question, Study, bank, sums};
use isles_island::beside::Use;
use isles_island::lessons::{Choice, Lesson, Move, ON_A_BREAK, Topic};
use isles_island::pastimes::StepAway;
use isles_island::{Refusal, Spot};

use crate::party::*;
use crate::tv::offered;

const BOARD: Cell = Cell::of(BlockId::CHALKBOARD).with_facing(Facing::North);

fn at_the_board() -> (Party, Use) {
    let mut party = Party::of_two_on(lawn_with(&[([1, 1, 1], BOARD)]));
    let board = Use(Spot::of(party.at(1, 1, 1)));
    party.act(FRIEND, &board);
    (party, board)
}

fn make(party: &mut Party, who: usize, made: Move) -> Result<(), Refusal> {
    party.wait(200);
    party.ask(who, &Study::Make(made))
}

fn lesson(party: &Party) -> Lesson {
    party.view(FRIEND).get::<Lesson>(&party.slot(FRIEND)).unwrap().clone()
}

/// By the bank's own line, or by working the sum out.
fn is_right(lesson: &Lesson, choice: Choice) -> bool {
    match Question::of(lesson).unwrap() {
        Question::Sum(sum) => solves(&sum.equation, choice.0),
        Question::Written(entry) => entry.words_for(choice) == entry.answers().next(),
    }
}

fn answer(party: &mut Party, rightly: bool) {
    let asked = lesson(party);
    assert_eq!((asked.choices.iter().collect::<BTreeSet<_>>().len(), asked.right), (4, None));
    assert_eq!(asked.choices.iter().filter(|&&choice| is_right(&asked, choice)).count(), 1, "{asked:?}");
    let choice = *asked.choices.iter().find(|&&choice| is_right(&asked, choice) == rightly).unwrap();
    make(party, FRIEND, Move::Answer(asked.step, choice)).unwrap();
    assert!(is_right(&asked, lesson(party).right.unwrap()), "the right one is shown either way");
    make(party, FRIEND, Move::Next(asked.step)).unwrap();
}

/// Reads an equation as it is written on the board, with `value` for its unknown.
fn solves(equation: &str, value: i32) -> bool {
    fn sum(rest: &mut &str, x: f64) -> f64 {
        let mut total = product(rest, x);
        while let Some(sign) = [('+', 1.0), ('−', -1.0)].into_iter().find(|(sign, _)| takes(rest, *sign)) {
            total += sign.1 * product(rest, x);
        }
        total
    }
    fn product(rest: &mut &str, x: f64) -> f64 {
        let mut total = factor(rest, x);
        while takes(rest, '×') || rest.starts_with(['x', '(']) {
            total *= factor(rest, x);
        }
        total
    }
    fn factor(rest: &mut &str, x: f64) -> f64 {
        let value = match () {
            () if takes(rest, '−') => -factor(rest, x),
            () if takes(rest, '√') => factor(rest, x).sqrt(),
            () if takes(rest, 'x') || takes(rest, '?') => x,
            () if takes(rest, '(') => Some(sum(rest, x)).filter(|_| takes(rest, ')')).unwrap(),
            () => {
                let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
                *rest = after;
                digits.parse().unwrap()
            }
        };
        let value = if takes(rest, '²') { value * value } else { value };
        if takes(rest, '%') { value / 100.0 } else { value }
    }
    fn takes(rest: &mut &str, sign: char) -> bool {
        rest.strip_prefix(sign).map(|after| *rest = after).is_some()
    }
    let tight = equation.replace(' ', "");
    let mut rest = tight.as_str();
    let (left, has_equals, right) = (sum(&mut rest, value.into()), takes(&mut rest, '='), sum(&mut rest, value.into()));
    assert!(has_equals && rest.is_empty(), "{equation}");
    (left - right).abs() < 1e-9
}

#[test]
fn every_sum_that_can_be_set_has_the_answer_that_working_it_out_gives_and_no_other() {
    const DIFFERENT_SEEDS: u32 = 8 * 8 * 8 * 11 * 50 * 3;
    for level in [ELEMENTARY, MIDDLE_SCHOOL] {
        let all = (0..DIFFERENT_SEEDS).map(|seed| sums::sum(level, seed)).map(|sum| (sum.equation, sum.answer));
        let all: BTreeSet<_> = all.collect();
        assert!(all.len() > 1_000);
        for (equation, answer) in all {
            assert!(solves(&equation, answer) && !solves(&equation, answer + 1), "{equation} is not {answer}");
            assert!(level != ELEMENTARY || (0..=100).contains(&answer), "{equation}");
        }
    }
}

#[test]
fn each_bank_has_150_different_questions_across_subjects_each_with_four_different_short_answers() {
    for level in [ELEMENTARY, MIDDLE_SCHOOL] {
        let entries: Vec<_> = bank::entries(level).collect();
        let questions: BTreeSet<_> = entries.iter().map(|entry| entry.question).collect();
        assert!(questions.len() >= 150 && questions.len() == entries.len());
        assert!(entries.iter().map(|entry| entry.subject).collect::<BTreeSet<_>>().len() >= 8);
        for entry in entries {
            let answers: BTreeSet<_> = (0..4).filter_map(|place| entry.words_for(Choice(place))).collect();
            assert!(answers.len() == 4 && entry.answers().count() == 4 && !entry.emoji.is_empty(), "{entry:?}");
            assert!(answers.iter().all(|answer| (1..=26).contains(&answer.chars().count())), "{entry:?}");
        }
    }
}

#[test]
fn the_chalkboard_beside_you_is_found_up_on_the_wall_too_and_none_further_away() {
    let found = [[0, 0, 2], [0, 2, 1], [0, 0, 3], [0, 3, 1]].map(|at| offered(BlockId::CHALKBOARD, at));
    assert_eq!(found, [Some(school::LEARN), Some(school::LEARN), None, None]);
}

#[test]
fn a_class_is_three_questions_that_pay_by_level_and_a_perfect_one_earns_its_sticker() {
    for (level, answers, coins) in [(ELEMENTARY, [true, false, true], 2), (MIDDLE_SCHOOL, [true; 3], 6)] {
        let (mut party, _) = at_the_board();
        party.swap_hosts_every_tick();
        make(&mut party, FRIEND, Move::Begin(level)).unwrap();
        answers.into_iter().for_each(|rightly| answer(&mut party, rightly));
        assert_eq!((lesson(&party).marks, lesson(&party).choices), (answers.to_vec(), vec![]));
        let (progress, is_perfect) = (party.progress(FRIEND), level == MIDDLE_SCHOOL);
        let counts = [Count::RightAnswers, Count::Classes].map(|count| progress.count(count));
        assert_eq!((progress.coins(), counts), (coins, [2 + u64::from(is_perfect), 1]));
        assert!(party.has_sticker(FRIEND, "School Day"));
        assert_eq!(party.has_sticker(FRIEND, "Top of the Class"), is_perfect);
        assert!(party.view(OWNER).rows::<Lesson>().is_empty(), "nobody else sees a player's marks");
    }
}

#[test]
fn classes_differ_never_ask_a_question_twice_and_put_the_right_answer_anywhere() {
    let (mut party, _) = at_the_board();
    let (mut questions, mut places) = (BTreeSet::new(), BTreeSet::new());
    for level in [ELEMENTARY, MIDDLE_SCHOOL].repeat(8) {
        make(&mut party, FRIEND, Move::Begin(level)).unwrap();
        let asked = [(); 3].map(|()| {
            let asked = lesson(&party);
            places.extend(asked.choices.iter().position(|&choice| is_right(&asked, choice)));
            assert!(level == MIDDLE_SCHOOL || asked.choices.iter().all(|choice| choice.0 >= 0));
            answer(&mut party, true);
            asked.question
        });
        assert_ne!(asked[1], asked[2]);
        questions.extend(asked);
        make(&mut party, FRIEND, Move::End).unwrap();
        party.skip(120);
    }
    assert!(questions.len() > 38 && places.len() == 4);
}

#[test]
fn the_break_is_two_minutes_from_both_levels_for_that_player_alone_and_neither_giving_up_nor_rejoining_skips_it() {
    let (mut party, board) = at_the_board();
    make(&mut party, FRIEND, Move::Begin(ELEMENTARY)).unwrap();
    answer(&mut party, true);
    make(&mut party, FRIEND, Move::End).unwrap();
    assert_eq!(make(&mut party, FRIEND, Move::Begin(MIDDLE_SCHOOL)), Err(ON_A_BREAK));
    party.act(OWNER, &board);
    make(&mut party, OWNER, Move::Begin(ELEMENTARY)).unwrap();

    party.leave(FRIEND);
    party.ticks(2);
    let again = party.join_as(player_id(FRIEND), "Bo");
    party.act(again, &board);
    party.skip(115);
    assert_eq!(make(&mut party, again, Move::Begin(ELEMENTARY)), Err(ON_A_BREAK));
    party.skip(5);
    assert_eq!(CLASSES.break_ends(party.view(again), party.slot(again), ELEMENTARY), None);
    make(&mut party, again, Move::Begin(ELEMENTARY)).unwrap();
}

#[test]
fn moves_out_of_turn_from_away_or_too_fast_change_nothing_and_the_class_waits() {
    let (mut party, board) = at_the_board();
    assert_eq!(make(&mut party, FRIEND, Move::Begin(Topic(2))), Err(Refusal::NOTHING_TO_DO));
    make(&mut party, FRIEND, Move::Begin(ELEMENTARY)).unwrap();
    let before = lesson(&party);
    let first = before.choices[0];
    for made in [Move::Begin(ELEMENTARY), Move::Next(0), Move::Answer(1, first), Move::Answer(0, Choice(-9))] {
        assert_eq!(make(&mut party, FRIEND, made), Err(Refusal::NOTHING_TO_DO));
    }
    party.act(FRIEND, &StepAway);
    assert_eq!(make(&mut party, FRIEND, Move::Answer(0, first)), Err(Refusal::TOO_FAR));
    party.act(FRIEND, &board);
    assert_eq!(lesson(&party), before);

    make(&mut party, FRIEND, Move::Answer(0, first)).unwrap();
    for &choice in &before.choices {
        assert_eq!(make(&mut party, FRIEND, Move::Answer(0, choice)), Err(Refusal::NOTHING_TO_DO));
    }
    party.act(OWNER, &board);
    let fidgets = [Move::Begin(ELEMENTARY), Move::End].repeat(6);
    fidgets.into_iter().for_each(|made| party.pages[OWNER].replica.send(&Study::Make(made)));
    party.ticks(2);
    assert!(party.refusals(OWNER).contains(&Refusal::TOO_FAST));
}

#[test]
fn a_class_can_be_taken_from_a_desk_that_faces_a_chalkboard_but_not_with_your_back_or_a_wall_to_it() {
    for (facing, between, outcome) in [
        (Facing::South, Cell::AIR, Ok(())),
        (Facing::North, Cell::AIR, Err(Refusal::TOO_FAR)),
        (Facing::South, Cell::of(BlockId::STONE), Err(Refusal::TOO_FAR)),
    ] {
        let desk = Cell::of(BlockId::SCHOOL_DESK).with_facing(facing);
        let mut party = Party::of_two_on(lawn_with(&[([1, 0, 1], desk), ([1, 1, 4], between), ([3, 1, 7], BOARD)]));
        assert_eq!(party.ask(FRIEND, &Study::RaiseHand), Err(Refusal::TOO_FAR));
        party.act(FRIEND, &Use(Spot::of(party.at(1, 0, 1))));
        assert_eq!(party.ask(FRIEND, &Study::RaiseHand), outcome);
        assert_eq!(make(&mut party, FRIEND, Move::Begin(ELEMENTARY)), outcome);
    }
}
