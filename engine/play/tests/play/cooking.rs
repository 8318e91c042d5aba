//! Cooking classes.

use std::collections::BTreeSet;

use isles_catalog::{BlockId, Cell, Count};
use isles_features::cooking::{COOK, Cook, RECIPES, step_of};
use isles_features::school::Study;
use isles_island::beside::Use;
use isles_island::lessons::{Choice, Lesson, Move, ON_A_BREAK, Topic};
use isles_island::{Refusal, Spot};

use crate::party::*;
use crate::tv::offered;

fn at_the_stove() -> Party {
    let mut party = Party::of_two_on(lawn_with(&[([1, 0, 1], Cell::of(BlockId::STOVE))]));
    party.act(FRIEND, &Use(Spot::of(party.at(1, 0, 1))));
    party
}

fn make(party: &mut Party, made: Move) -> Result<(), Refusal> {
    party.wait(200);
    party.ask(FRIEND, &Cook(made))
}

fn lesson(party: &Party) -> Lesson {
    party.view(FRIEND).get::<Lesson>(&party.slot(FRIEND)).unwrap().clone()
}

/// With a wrong guess first at each step in `slips`.
fn cook(party: &mut Party, recipe: u8, slips: &[u8]) {
    make(party, Move::Begin(Topic(recipe))).unwrap();
    let steps = &RECIPES[usize::from(recipe)].steps;
    for (step, wanted) in (0..).zip(steps) {
        let choices = lesson(party).choices;
        assert_eq!(choices.iter().collect::<BTreeSet<_>>().len(), 3, "never one twice");
        assert!(choices.iter().all(|&choice| !steps[..step.into()].contains(step_of(choice).unwrap())), "nor one done");
        let (right, wrong): (Vec<Choice>, Vec<Choice>) = choices.iter().partition(|&&it| step_of(it) == Some(wanted));
        if slips.contains(&step) {
            make(party, Move::Answer(step, wrong[0])).unwrap();
            assert_eq!((lesson(party).right, lesson(party).missed), (None, vec![wrong[0]]));
            assert_eq!(make(party, Move::Next(step)), Err(Refusal::NOTHING_TO_DO));
        }
        make(party, Move::Answer(step, right[0])).unwrap();
        make(party, Move::Next(step)).unwrap();
    }
    make(party, Move::End).unwrap();
}

#[test]
fn the_stove_beside_you_is_found_and_none_further_away() {
    assert_eq!([[0, 0, 2], [0, 0, 3]].map(|at| offered(BlockId::STOVE, at)), [Some(COOK), None]);
}

#[test]
fn six_recipes_have_four_steps_each_with_an_icon_a_name_and_a_clue_of_its_own() {
    let steps = RECIPES.iter().flat_map(|recipe| &recipe.steps);
    let all: BTreeSet<_> = steps.flat_map(|step| [step.emoji, step.name, step.clue]).collect();
    assert_eq!(all.len(), 6 * 4 * 3);
    assert_eq!([-1, 24].map(|number| step_of(Choice(number))), [None, None]);
}

#[test]
fn every_step_of_every_recipe_is_asked_out_of_three_with_the_right_one_among_them() {
    let mut party = at_the_stove();
    (0..6).for_each(|recipe| cook(&mut party, recipe, &[]));
    assert_eq!((party.progress(FRIEND).coins(), party.progress(FRIEND).count(Count::Dishes)), (24, 6));
}

#[test]
fn a_wrong_step_is_tried_again_for_no_coin_and_the_dish_still_counts() {
    let mut party = at_the_stove();
    party.swap_hosts_every_tick();
    cook(&mut party, 1, &[0, 3]);
    assert_eq!((party.progress(FRIEND).coins(), party.progress(FRIEND).count(Count::Dishes)), (2, 1));
    assert!(party.has_sticker(FRIEND, "Little Chef"));
}

#[test]
fn a_recipe_has_a_break_of_two_minutes_while_the_others_can_be_cooked() {
    let mut party = at_the_stove();
    cook(&mut party, 0, &[]);
    party.skip(110);
    cook(&mut party, 2, &[]);
    assert_eq!(make(&mut party, Move::Begin(Topic(0))), Err(ON_A_BREAK));
    party.skip(7);
    make(&mut party, Move::Begin(Topic(0))).unwrap();
}

#[test]
fn nobody_cooks_away_from_a_stove_or_a_recipe_that_there_is_not_and_a_stove_is_no_chalkboard() {
    let mut party = at_the_stove();
    assert_eq!(party.ask(OWNER, &Cook(Move::Begin(Topic(0)))), Err(Refusal::TOO_FAR));
    assert_eq!(make(&mut party, Move::Begin(Topic(6))), Err(Refusal::NOTHING_TO_DO));
    assert_eq!(party.ask(FRIEND, &Study::Make(Move::Begin(Topic(0)))), Err(Refusal::TOO_FAR));
    assert!(party.island().rows::<Lesson>().is_empty());
}
