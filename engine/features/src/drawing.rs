//! Drawing boards, which are drawn on together, and picture frames, which hold a drawing from a gallery.

use isles_catalog::{BlockId, Cell, Count};
use isles_island::allowance::{self, Rate};
use isles_island::beside::Action;
use isles_island::edits::{Edited, MayEdit};
use isles_island::{Audience, Command, Island, Outcome, Refusal, Row, Rules, Slot, Spot, pastimes, rewards};
use isles_profile::drawing::{Brush, Colour, Dot, Drawing, HEIGHT, WIDTH};
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

pub const DRAW: Action = Action("draw");
pub const HANG: Action = Action("hang-a-drawing");
pub const MOST_DRAWINGS: usize = 64;
/// In one piece of a line.
pub const MOST_DOTS: usize = 32;
pub const TOO_MANY_DRAWINGS: Refusal = Refusal::new("too-many-drawings");
pub const NOT_A_STROKE: Refusal = Refusal::new("not-a-stroke");

const SIDE: usize = 8;
const TILES: u8 = (WIDTH * HEIGHT / (SIDE * SIDE)) as u8;
const STROKES: Rate = Rate::new("strokes", 40, 120);
/// It bounds what the host must tell everyone. A fill can change all 48 tiles.
const TILES_CHANGED: Rate = Rate::new("drawing", 200, 600);

/// A square of a drawing, two dots to a byte, so that a stroke sends only what it touched. Blank ones have no row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile([u8; SIDE * SIDE / 2]);

impl Row for Tile {
    /// With its place, in rows from the top left.
    type Key = (Spot, u8);
    const NAME: &'static str = "drawings";
    const AUDIENCE: Audience = Audience::Everyone;
    const SAVED: bool = true;

    fn is_sound(&self) -> bool {
        self.0.iter().all(|pair| Colour(pair & 15).exists() && Colour(pair >> 4).exists())
    }
}

/// The drawing that went with a board or a frame, in case that is undone or taken back.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct SetAside {
    since: Millis,
    was_on_a_board: bool,
    text: String,
}

impl Row for SetAside {
    type Key = Spot;
    const NAME: &'static str = "drawings-set-aside";
    const AUDIENCE: Audience = Audience::Host;
    const SAVED: bool = true;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Draw {
    /// A long line is sent in pieces, and counted once.
    Line {
        dots: Vec<Dot>,
        brush: Brush,
        colour: Colour,
        carries_on: bool,
    },
    Fill(Dot, Colour),
    /// A whole drawing's text, from a gallery.
    PutUp(String),
    /// The same for what is left after an undo, which is no new stroke.
    PutBack(String),
    Wipe,
}

impl Command for Draw {
    const NAME: &'static str = "draw";
    const SHOWS_AT_ONCE: bool = true;
}

pub fn register(rules: &mut Rules) {
    rules.table::<Tile>();
    rules.table::<SetAside>();
    rules.usable(pastimes::usable(action));
    rules.command(draw);
    rules.on(follow_the_furniture);
}

pub fn action(cell: Cell) -> Option<Action> {
    match cell.block() {
        BlockId::DRAWING_BOARD => Some(DRAW),
        BlockId::PICTURE_FRAME => Some(HANG),
        _ => None,
    }
}

pub fn on(island: &Island, at: Spot) -> Drawing {
    let mut drawing = Drawing::default();
    for &((_, place), Tile(pairs)) in tiles_of(island.rows(), at).iter().filter(|((_, place), _)| *place < TILES) {
        for (index, dot) in dots_of(place).enumerate() {
            drawing.set(dot, Colour(pairs[index / 2] >> (index % 2 * 4) & 15));
        }
    }
    drawing
}

/// One drawing's, out of all the rows.
pub fn tiles_of(rows: &[((Spot, u8), Tile)], at: Spot) -> &[((Spot, u8), Tile)] {
    &rows[rows.partition_point(|((spot, _), _)| *spot < at)..rows.partition_point(|((spot, _), _)| *spot <= at)]
}

/// The boards and frames that have a drawing.
pub fn places(island: &Island) -> Vec<Spot> {
    let mut places: Vec<Spot> = island.rows::<Tile>().iter().map(|&((at, _), _)| at).collect();
    places.dedup();
    places.retain(|at| action(island.grid().get(at.cell())).is_some());
    places.truncate(MOST_DRAWINGS);
    places
}

fn dots_of(place: u8) -> impl Iterator<Item = Dot> {
    let (left, top) = (usize::from(place) * SIDE % WIDTH, usize::from(place) * SIDE / WIDTH * SIDE);
    (0..SIDE * SIDE).map(move |index| Dot((left + index % SIDE) as u8, (top + index / SIDE) as u8))
}

/// Gives how many tiles have changed.
fn write(island: &mut Island, at: Spot, drawing: &Drawing) -> u32 {
    let mark = island.mark();
    for place in 0..TILES {
        let mut tile = Tile::default();
        dots_of(place).enumerate().for_each(|(index, dot)| tile.0[index / 2] |= drawing.get(dot).0 << (index % 2 * 4));
        if tile == Tile::default() { island.remove::<Tile>((at, place)) } else { island.put((at, place), tile) }
    }
    (island.mark() - mark) as u32
}

fn has_room_for(island: &Island, at: Spot) -> bool {
    let places = places(island);
    places.len() < MOST_DRAWINGS || places.contains(&at)
}

fn draw(island: &mut Island, by: Slot, stroke: Draw) -> Outcome {
    let at = pastimes::check(island, by, action)?;
    island.ask(&MayEdit(by))?;
    allowance::spend(island, by, STROKES, 1)?;
    let (mut drawing, is_a_board) = (on(island, at), action(island.grid().get(at.cell())) == Some(DRAW));
    match &stroke {
        &Draw::Line { ref dots, brush, colour, .. } => {
            let are_sound = (1..=MOST_DOTS).contains(&dots.len()) && dots.iter().all(|dot| dot.is_on_the_paper());
            NOT_A_STROKE.unless(is_a_board && colour.exists() && are_sound)?;
            drawing.line(dots, brush, colour);
        }
        &Draw::Fill(dot, colour) => {
            NOT_A_STROKE.unless(is_a_board && colour.exists() && dot.is_on_the_paper())?;
            drawing.fill(dot, colour);
        }
        Draw::PutUp(text) | Draw::PutBack(text) => drawing = Drawing::from_text(text).ok_or(NOT_A_STROKE)?,
        Draw::Wipe => drawing = Drawing::default(),
    }
    TOO_MANY_DRAWINGS.unless(drawing.is_blank() || has_room_for(island, at))?;
    let changed = write(island, at, &drawing);
    let is_a_stroke = !matches!(stroke, Draw::Line { carries_on: true, .. } | Draw::PutBack(_) | Draw::Wipe);
    rewards::count(island, by, Count::Strokes, is_a_stroke.into());
    allowance::spend(island, by, TILES_CHANGED, changed)
}

fn follow_the_furniture(island: &mut Island, edited: &Edited) {
    for change in edited.changes.iter().filter(|change| change.is_replacement()) {
        if action(change.before).is_some() {
            set_aside(island, change.at, action(change.before) == Some(DRAW));
        }
        let is_back = |kept: &&SetAside| {
            edited.restored && action(change.after) == Some(if kept.was_on_a_board { DRAW } else { HANG })
        };
        let back = island.get::<SetAside>(&change.at).filter(is_back).and_then(|kept| Drawing::from_text(&kept.text));
        if let Some(drawing) = back.filter(|_| has_room_for(island, change.at)) {
            write(island, change.at, &drawing);
            island.remove::<SetAside>(change.at);
        }
    }
}

fn set_aside(island: &mut Island, at: Spot, was_on_a_board: bool) {
    let drawing = on(island, at);
    if drawing.is_blank() {
        return;
    }
    write(island, at, &Drawing::default());
    let all = island.rows::<SetAside>();
    if let Some(&(oldest, _)) = all.iter().min_by_key(|(_, kept)| kept.since).filter(|_| all.len() >= MOST_DRAWINGS) {
        island.remove::<SetAside>(oldest);
    }
    island.put(at, SetAside { since: island.clock(), was_on_a_board, text: drawing.to_text() });
}
