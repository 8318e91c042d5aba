//! Cooking classes at a stove: each step of a recipe is picked out of three.

use isles_catalog::{BlockId, Cell, Count};
use isles_island::beside::Action;
use isles_island::lessons::{Choice, Lesson, Move, Syllabus, SyllabusId};
use isles_island::{Command, Island, Rules, chance, pastimes, rewards};
use serde::{Deserialize, Serialize};

pub const COOK: Action = Action("cook");
const STEPS: usize = 4;
const CHOICES: usize = 3;

/// Its words are in English.
pub struct Recipe {
    pub emoji: &'static str,
    pub name: &'static str,
    pub steps: [Step; STEPS],
}

#[derive(Debug, PartialEq)]
pub struct Step {
    pub emoji: &'static str,
    pub name: &'static str,
    /// What the chef says, which fits no other step.
    pub clue: &'static str,
}

const fn step(emoji: &'static str, name: &'static str, clue: &'static str) -> Step {
    Step { emoji, name, clue }
}

#[rustfmt::skip]
pub static RECIPES: [Recipe; 6] = [
    Recipe { emoji: "🥞", name: "Pancakes", steps: [
        step("🥚", "Crack the eggs", "We start with something from a hen."),
        step("🥛", "Whisk in milk and flour", "Now two white things, to make a runny batter."),
        step("🍳", "Flip them in the pan", "Sizzle, sizzle, and up in the air!"),
        step("🍯", "Drizzle the honey", "Last, something sticky from the bees."),
    ] },
    Recipe { emoji: "🍕", name: "Pizza", steps: [
        step("🫓", "Roll the dough", "A pizza needs a flat, round base."),
        step("🥫", "Spread the sauce", "Next, something red and runny from a tin."),
        step("🧀", "Sprinkle the cheese", "Now something that melts and goes stretchy."),
        step("🔥", "Bake the pizza", "Brr, our pizza is still cold!"),
    ] },
    Recipe { emoji: "🥗", name: "Salad", steps: [
        step("🥬", "Wash the lettuce", "We start with big green leaves."),
        step("🍅", "Add the tomatoes", "Next, something round, red and juicy."),
        step("🥒", "Slice the cucumber", "Now something long, green and cool."),
        step("🍋", "Squeeze the lemon", "Last, something yellow and very sour."),
    ] },
    Recipe { emoji: "🍪", name: "Cookies", steps: [
        step("🧈", "Mix butter and sugar", "We start with a soft yellow block, and make it sweet."),
        step("🍫", "Add chocolate chips", "Next, little sweet bits made from cocoa."),
        step("⭐", "Cut out the shapes", "Let's turn that big lump into stars!"),
        step("⏲️", "Bake the cookies", "Our cookies need ten minutes in the oven."),
    ] },
    Recipe { emoji: "🍲", name: "Soup", steps: [
        step("💧", "Pour in the water", "Our pot is dry. We need something clear and wet."),
        step("🥕", "Chop the carrots", "Next, something orange and crunchy."),
        step("🥔", "Add the potatoes", "Now something brown and lumpy from under the ground."),
        step("🥄", "Stir the pot", "Round and round, while the soup bubbles."),
    ] },
    Recipe { emoji: "🥪", name: "Sandwich", steps: [
        step("🍞", "Slice the bread", "We start with a piece of a loaf."),
        step("🥑", "Mash the avocado", "Next, a soft green fruit with one big stone."),
        step("🌽", "Scatter the sweetcorn", "Now little yellow bits from a cob."),
        step("🔪", "Close it and cut it", "One sandwich, two friends. How can we share?"),
    ] },
];

pub static COOKERY: Syllabus = Syllabus {
    id: SyllabusId(1),
    action,
    coins: &[1; 6],
    steps: STEPS as u8,
    has_retries: true,
    breaks_by_topic: true,
    set,
    answer,
    count: |island, by, lesson| rewards::count(island, by, Count::Dishes, (lesson.marks.len() == STEPS).into()),
};

#[derive(Serialize, Deserialize)]
pub struct Cook(pub Move);

impl Command for Cook {
    const NAME: &'static str = "cook";
}

pub fn register(rules: &mut Rules) {
    rules.usable(pastimes::usable(action));
    rules.command(|island, by, Cook(made)| COOKERY.obey(island, by, made));
}

pub fn action(cell: Cell) -> Option<Action> {
    (cell.block() == BlockId::STOVE).then_some(COOK)
}

/// Steps are numbered right through the recipes.
pub fn step_of(Choice(number): Choice) -> Option<&'static Step> {
    let number = usize::try_from(number).ok()?;
    Some(&RECIPES.get(number / STEPS)?.steps[number % STEPS])
}

fn answer(lesson: &Lesson) -> Choice {
    Choice(i32::from(lesson.topic.0) * STEPS as i32 + i32::from(lesson.step))
}

/// A step that has been done is not offered again.
fn set(island: &mut Island, lesson: &Lesson) -> (u32, Vec<Choice>) {
    let right = answer(lesson);
    let (done, mut choices) = (right.0 - i32::from(lesson.step)..right.0, vec![right]);
    while choices.len() < CHOICES {
        let other = Choice(chance::among(island, 0..=(RECIPES.len() * STEPS) as i32 - 1));
        if !done.contains(&other.0) && !choices.contains(&other) {
            choices.push(other);
        }
    }
    (0, choices)
}
