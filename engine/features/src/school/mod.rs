//! Classes at a chalkboard, or at a desk that faces one: a sum, and two questions out of a bank.

pub mod bank;
pub mod sums;

use glam::IVec3;
use isles_catalog::{BlockId, Cell, Count, Shape};
use isles_island::beside::Action;
use isles_island::lessons::{Choice, Lesson, Move, Syllabus, SyllabusId, Topic};
use isles_island::{Command, Island, Outcome, Refusal, Rules, Slot, Spot, chance, pastimes, rewards, seats};
use isles_voxels::towards;
use serde::{Deserialize, Serialize};

pub const LEARN: Action = Action("take-a-class");
pub const ELEMENTARY: Topic = Topic(0);
pub const MIDDLE_SCHOOL: Topic = Topic(1);
const QUESTIONS: u8 = 3;
const CHOICES: usize = 4;
/// How far from a desk, in cells, a chalkboard can be read.
const EYESIGHT: i32 = 12;

pub static CLASSES: Syllabus = Syllabus {
    id: SyllabusId(0),
    action: is_a_place_to_learn,
    coins: &[1, 2],
    steps: QUESTIONS,
    has_retries: false,
    breaks_by_topic: false,
    set,
    answer,
    count,
};

#[derive(Serialize, Deserialize)]
pub enum Study {
    /// From a desk.
    RaiseHand,
    Make(Move),
}

impl Command for Study {
    const NAME: &'static str = "study";
}

pub enum Question {
    Sum(sums::Sum),
    Written(bank::Entry),
}

impl Question {
    pub fn of(lesson: &Lesson) -> Option<Question> {
        match lesson.step {
            0 => Some(Question::Sum(sums::sum(lesson.topic, lesson.question))),
            _ => bank::entries(lesson.topic).nth(lesson.question as usize).map(Question::Written),
        }
    }
}

pub fn register(rules: &mut Rules) {
    rules.usable(pastimes::usable(|cell| (cell.block() == BlockId::CHALKBOARD).then_some(LEARN)));
    rules.command(study);
}

/// The desk that this player sits at, if there is a chalkboard ahead of it, or a little to one side, facing it.
pub fn desk_in_class(island: &Island, slot: Slot) -> Option<Spot> {
    let (grid, at) = (island.grid(), seats::spot_of(island, slot)?);
    let desk = Some(grid.get(at.cell())).filter(|desk| desk.block() == BlockId::SCHOOL_DESK)?;
    let ahead = towards(desk.facing());
    let is_a_board = |cell: Cell| cell.block() == BlockId::CHALKBOARD && cell.facing() == desk.facing().opposite();
    let rows = (1..=EYESIGHT).map(|steps| at.cell() + ahead * steps);
    let mut in_the_room = rows.take_while(|row| grid.get(row + IVec3::Y).def().shape != Shape::Cube);
    let has_a_board = |row: IVec3| {
        (-4..=4)
            .any(|aside| (0..3).any(|up| is_a_board(grid.get(row + IVec3::new(ahead.z * aside, up, ahead.x * aside)))))
    };
    in_the_room.any(has_a_board).then_some(at)
}

fn is_a_place_to_learn(cell: Cell) -> Option<Action> {
    matches!(cell.block(), BlockId::CHALKBOARD | BlockId::SCHOOL_DESK).then_some(LEARN)
}

fn study(island: &mut Island, by: Slot, study: Study) -> Outcome {
    match study {
        Study::RaiseHand => pastimes::attend(island, by, desk_in_class(island, by).ok_or(Refusal::TOO_FAR)?),
        Study::Make(made) => CLASSES.obey(island, by, made),
    }
}

fn set(island: &mut Island, lesson: &Lesson) -> (u32, Vec<Choice>) {
    if lesson.step == 0 {
        let seed = chance::draw(island) as u32;
        let (right, is_signed) = (sums::sum(lesson.topic, seed).answer, lesson.topic == MIDDLE_SCHOOL);
        // A run of neighbours with the right one anywhere in it, so that it is no likelier to be in the middle.
        let gap = chance::among(island, 1..=2 + i32::from(is_signed));
        let most_below = if is_signed { CHOICES as i32 - 1 } else { (right / gap).min(CHOICES as i32 - 1) };
        let lowest = right - gap * chance::among(island, 0..=most_below);
        return (seed, (0..CHOICES as i32).map(|place| Choice(lowest + gap * place)).collect());
    }
    // A bank is in order of subject, so a long way on from the last question is another subject.
    let size = bank::entries(lesson.topic).count() as i32;
    let onwards = chance::among(island, size / 4..=size * 3 / 4) as u32;
    ((lesson.question % size as u32 + onwards) % size as u32, (0..CHOICES as i32).map(Choice).collect())
}

fn answer(lesson: &Lesson) -> Choice {
    match Question::of(lesson) {
        Some(Question::Sum(sum)) => Choice(sum.answer),
        Some(Question::Written(entry)) => entry.right(),
        None => Choice(0),
    }
}

fn count(island: &mut Island, by: Slot, lesson: &Lesson) {
    rewards::count(island, by, Count::RightAnswers, lesson.missed.is_empty().into());
    rewards::count(island, by, Count::Classes, (lesson.marks.len() == QUESTIONS.into()).into());
    rewards::count(island, by, Count::PerfectClasses, (lesson.score() == QUESTIONS.into()).into());
}
