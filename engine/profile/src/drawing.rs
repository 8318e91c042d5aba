//! A drawing: 64 by 48 dots in twelve colours, the brushes that make it, and its text.

use serde::{Deserialize, Serialize};

pub const WIDTH: usize = 64;
pub const HEIGHT: usize = 48;
const DOTS: usize = WIDTH * HEIGHT;
const FIRST_LETTER: u8 = b'a';

/// A place in the palette, which art has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colour(pub u8);

impl Colour {
    pub const PAPER: Colour = Colour(0);
    pub const COUNT: u8 = 12;

    pub fn exists(self) -> bool {
        self.0 < Colour::COUNT
    }
}

/// Across and down from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dot(pub u8, pub u8);

impl Dot {
    pub fn at(x: i32, y: i32) -> Option<Dot> {
        ((0..WIDTH as i32).contains(&x) && (0..HEIGHT as i32).contains(&y)).then_some(Dot(x as u8, y as u8))
    }

    pub fn is_on_the_paper(self) -> bool {
        self.moved(0, 0).is_some()
    }

    pub fn moved(self, across: i32, down: i32) -> Option<Dot> {
        Dot::at(i32::from(self.0) + across, i32::from(self.1) + down)
    }

    /// In rows from the top.
    pub fn all() -> impl Iterator<Item = Dot> {
        (0..DOTS).map(|index| Dot((index % WIDTH) as u8, (index / WIDTH) as u8))
    }

    fn index(self) -> Option<usize> {
        self.is_on_the_paper().then(|| usize::from(self.1) * WIDTH + usize::from(self.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Brush {
    Fine = 0,
    Medium = 1,
    Fat = 3,
}

impl Brush {
    pub fn radius(self) -> i32 {
        self as i32
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing(Vec<Colour>);

impl Default for Drawing {
    fn default() -> Drawing {
        Drawing(vec![Colour::PAPER; DOTS])
    }
}

impl Drawing {
    pub fn get(&self, dot: Dot) -> Colour {
        dot.index().map_or(Colour::PAPER, |index| self.0[index])
    }

    /// Nothing comes of a dot off the paper, or of a colour that does not exist.
    pub fn set(&mut self, dot: Dot, colour: Colour) {
        if let Some(index) = dot.index().filter(|_| colour.exists()) {
            self.0[index] = colour;
        }
    }

    pub fn is_blank(&self) -> bool {
        self.0.iter().all(|&colour| colour == Colour::PAPER)
    }

    /// Joins up the dots. One alone is a dab.
    pub fn line(&mut self, dots: &[Dot], brush: Brush, colour: Colour) {
        let radius = brush.radius();
        for (from, to) in dots.first().into_iter().chain(dots).zip(dots) {
            let (across, down) = (i32::from(to.0) - i32::from(from.0), i32::from(to.1) - i32::from(from.1));
            let steps = across.abs().max(down.abs()).max(1);
            for step in 0..=steps {
                let along = |whole: i32| (2 * whole * step + steps).div_euclid(2 * steps);
                for (x, y) in (-radius..=radius).flat_map(|x| (-radius..=radius).map(move |y| (x, y))) {
                    if let Some(dot) = from.moved(along(across) + x, along(down) + y)
                        && x * x + y * y <= radius * (radius + 1)
                    {
                        self.set(dot, colour);
                    }
                }
            }
        }
    }

    /// Spreads to the sides but not to the corners, so that the finest slanting line holds it.
    pub fn fill(&mut self, from: Dot, colour: Colour) {
        let (was, mut waiting) = (self.get(from), vec![from]);
        while let Some(dot) = waiting.pop().filter(|dot| dot.is_on_the_paper() && was != colour && colour.exists()) {
            if self.get(dot) == was {
                self.set(dot, colour);
                waiting.extend([(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().filter_map(|(x, y)| dot.moved(x, y)));
            }
        }
    }

    /// Takes back the change from `before` to `after`, wherever nobody has drawn over it since.
    pub fn take_back(&mut self, before: &Drawing, after: &Drawing) {
        for (now, (before, after)) in self.0.iter_mut().zip(before.0.iter().zip(&after.0)) {
            if now == after {
                *now = *before;
            }
        }
    }

    /// Runs of one colour, in rows from the top: a letter from `a`, and then the length unless it is 1.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for run in self.0.chunk_by(|one, next| one == next) {
            text.push(char::from(FIRST_LETTER + run[0].0));
            if run.len() > 1 {
                text += &run.len().to_string();
            }
        }
        text
    }

    /// Only what [`Drawing::to_text`] could have written, so that equal drawings have equal text.
    pub fn from_text(text: &str) -> Option<Drawing> {
        let mut dots = Vec::with_capacity(DOTS);
        for run in text.as_bytes().chunk_by(|_, next| next.is_ascii_digit()) {
            let colour = Some(Colour(run[0].wrapping_sub(FIRST_LETTER))).filter(|colour| colour.exists())?;
            let longer = |length: usize, digit: &u8| (length * 10 + usize::from(digit - b'0')).min(DOTS + 1);
            let length = Some(dots.len() + run[1..].iter().fold(0, longer).max(1)).filter(|&length| length <= DOTS)?;
            dots.resize(length, colour);
        }
        Some(Drawing(dots)).filter(|drawing| drawing.0.len() == DOTS && drawing.to_text() == text)
    }
}
