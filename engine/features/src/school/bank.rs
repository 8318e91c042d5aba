//! The written questions. A line is `question|right|wrong|wrong|wrong`, under a line `# emoji Subject`.

use isles_island::lessons::{Choice, Topic};

const BANKS: [&str; 2] = [include_str!("elementary.txt"), include_str!("middle_school.txt")];

/// Its words are in English.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub emoji: &'static str,
    pub subject: &'static str,
    pub question: &'static str,
    /// The question and its answers. It is translated whole, since a rhyme needs other words in another language.
    pub line: &'static str,
    answers: &'static str,
}

impl Entry {
    /// The right one is first.
    pub fn answers(self) -> impl Iterator<Item = &'static str> {
        self.answers.split('|')
    }

    pub fn words_for(self, choice: Choice) -> Option<&'static str> {
        self.answers().find(|answer| self.choice_of(answer) == choice)
    }

    /// Which part of its line, between the bars, that answer is.
    pub fn part_for(self, choice: Choice) -> Option<usize> {
        Some(1 + self.answers().position(|answer| self.choice_of(answer) == choice)?)
    }

    pub(super) fn right(self) -> Choice {
        self.choice_of(self.answers().next().unwrap_or_default())
    }

    /// By alphabetical order, so that a choice's number does not give it away.
    fn choice_of(self, answer: &str) -> Choice {
        Choice(self.answers().filter(|&other| other < answer).count() as i32)
    }
}

pub fn entries(level: Topic) -> impl Iterator<Item = Entry> {
    let mut heading = ("", "");
    BANKS.get(usize::from(level.0)).unwrap_or(&"").split('\n').filter_map(move |line| {
        heading = line.strip_prefix("# ").and_then(|rest| rest.split_once(' ')).unwrap_or(heading);
        let (question, answers) = line.split_once('|')?;
        Some(Entry { emoji: heading.0, subject: heading.1, question, line, answers })
    })
}
