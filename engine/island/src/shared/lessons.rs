//! A run of questions with a few choices each, marked by the host, and the break that follows.

use isles_catalog::Cell;
use isles_profile::Tally;
use isles_wire::{Millis, PlayerId};
use serde::{Deserialize, Serialize};

use crate::allowance::{self, Rate};
use crate::beside::Action;
use crate::players::Player;
use crate::{Audience, Island, Outcome, Phase, Refusal, Row, Rules, Slot, chance, pastimes, rewards};

pub const BREAK: Millis = Millis(120_000);
pub const ON_A_BREAK: Refusal = Refusal::new("on-a-break");
const STUDYING: Rate = Rate::new("studying", 4, 8);

/// What a feature teaches.
pub struct Syllabus {
    /// Keeps its lessons and breaks apart from every other's.
    pub id: SyllabusId,
    /// Of the furniture where it is taught.
    pub action: fn(Cell) -> Option<Action>,
    /// For each topic, what an answer that is right first time pays.
    pub coins: &'static [u32],
    pub steps: u8,
    /// Whether a wrong answer leads to another try, or to being shown the right one.
    pub has_retries: bool,
    /// Whether a break is from one topic, or from them all.
    pub breaks_by_topic: bool,
    /// The next question and its choices, the right one among them. The lesson still has the last question.
    pub set: fn(&mut Island, &Lesson) -> (u32, Vec<Choice>),
    pub answer: fn(&Lesson) -> Choice,
    /// Counts what a step, just marked, has earned besides coins.
    pub count: fn(&mut Island, Slot, &Lesson),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SyllabusId(pub u8);

/// A level or a recipe, by its place in the syllabus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Topic(pub u8);

/// A number that the syllabus gives a meaning. No words travel, so no host can put its own before a child.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Choice(pub i32);

/// It waits for a player who steps away in the middle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub syllabus: SyllabusId,
    pub topic: Topic,
    /// One past the last, once the lesson is over.
    pub step: u8,
    pub question: u32,
    pub choices: Vec<Choice>,
    pub missed: Vec<Choice>,
    /// Not told until the step has been marked.
    pub right: Option<Choice>,
    /// For each step marked, whether it was right first time.
    pub marks: Vec<bool>,
}

impl Row for Lesson {
    type Key = Slot;
    const NAME: &'static str = "lessons";
    const AUDIENCE: Audience = Audience::Player;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }

    fn is_sound(&self) -> bool {
        [self.step.into(), self.choices.len(), self.missed.len(), self.marks.len()].iter().all(|&size| size <= 8)
    }
}

impl Lesson {
    pub fn score(&self) -> u32 {
        self.marks.iter().map(|&mark| u32::from(mark)).sum()
    }
}

/// Kept by player and not by slot, so that it outlasts leaving and coming back.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Break {
    until: Millis,
}

impl Row for Break {
    type Key = (PlayerId, SyllabusId, Topic);
    const NAME: &'static str = "breaks";
    const AUDIENCE: Audience = Audience::Everyone;
}

/// Each names its step, so that a second tap cannot land on the next question.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    Begin(Topic),
    Answer(u8, Choice),
    Next(u8),
    /// Puts the lesson away, over or not.
    End,
}

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<Lesson>();
    rules.table::<Break>();
    rules.tick(Phase::Tidy, |island| island.remove_where::<Break>(|island, _, rest| rest.until <= island.clock()));
}

impl Syllabus {
    pub fn lesson_of<'a>(&self, island: &'a Island, slot: Slot) -> Option<&'a Lesson> {
        let is_ours = |lesson: &&Lesson| lesson.syllabus == self.id && usize::from(lesson.topic.0) < self.coins.len();
        island.get::<Lesson>(&slot).filter(is_ours)
    }

    /// By the island's clock.
    pub fn break_ends(&self, island: &Island, slot: Slot, topic: Topic) -> Option<Millis> {
        island.get::<Break>(&self.break_key(island, slot, topic)?).map(|rest| rest.until)
    }

    pub fn coins_for(&self, topic: Topic) -> u32 {
        self.coins.get(usize::from(topic.0)).copied().unwrap_or(0)
    }

    pub fn obey(&self, island: &mut Island, by: Slot, made: Move) -> Outcome {
        pastimes::check(island, by, self.action)?;
        allowance::spend(island, by, STUDYING, 1)?;
        let lesson = match (made, self.lesson_of(island, by).cloned()) {
            (Move::Begin(topic), None) if usize::from(topic.0) < self.coins.len() => {
                ON_A_BREAK.unless(self.break_ends(island, by, topic).is_none())?;
                let (choices, missed, marks) = Default::default();
                let blank =
                    Lesson { syllabus: self.id, topic, step: 0, question: 0, choices, missed, right: None, marks };
                self.ask(island, blank)
            }
            (Move::Answer(step, choice), Some(lesson)) if step == lesson.step && lesson.right.is_none() => {
                Refusal::NOTHING_TO_DO.unless(lesson.choices.contains(&choice) && !lesson.missed.contains(&choice))?;
                self.mark(island, by, lesson, choice)
            }
            (Move::Next(step), Some(lesson)) if step == lesson.step && lesson.right.is_some() => {
                self.ask(island, Lesson { step: step + 1, ..lesson })
            }
            (Move::End, Some(_)) => {
                island.remove::<Lesson>(by);
                return Ok(());
            }
            _ => return Err(Refusal::NOTHING_TO_DO),
        };
        island.put(by, lesson);
        Ok(())
    }

    fn ask(&self, island: &mut Island, lesson: Lesson) -> Lesson {
        let (question, mut choices) = if lesson.step < self.steps { (self.set)(island, &lesson) } else { (0, vec![]) };
        chance::shuffle(island, &mut choices);
        Lesson { question, choices, missed: Vec::new(), right: None, ..lesson }
    }

    fn mark(&self, island: &mut Island, by: Slot, mut lesson: Lesson, choice: Choice) -> Lesson {
        let right = (self.answer)(&lesson);
        lesson.missed.extend((choice != right).then_some(choice));
        if choice == right || !self.has_retries {
            lesson.right = Some(right);
            lesson.marks.push(lesson.missed.is_empty());
            let coins = self.coins_for(lesson.topic) * u32::from(lesson.missed.is_empty());
            rewards::add(island, by, Tally::CoinsGained, coins);
            (self.count)(island, by, &lesson);
            // After every step, or giving up just before the end would skip it.
            if let Some(key) = self.break_key(island, by, lesson.topic) {
                island.put(key, Break { until: island.clock() + BREAK });
            }
        }
        lesson
    }

    fn break_key(&self, island: &Island, slot: Slot, topic: Topic) -> Option<<Break as Row>::Key> {
        Some((island.get::<Player>(&slot)?.id, self.id, if self.breaks_by_topic { topic } else { Topic(0) }))
    }
}
