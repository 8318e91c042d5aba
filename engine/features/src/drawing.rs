//! Drawing boards, which are drawn on together, and picture frames, which hold a drawing from a gallery.

use isles_catalog::{BlockId, Cell, Count};
use isles_island::allowance::{self, Rate};
use isles_island::beside::Action;
use isles_island::drawings::{Brought, MOST_DRAWINGS, TOO_MANY_DRAWINGS, has_room_for, on, show, write};
use isles_island::edits::{Edited, MayEdit};
use isles_island::{
    Audience, Command, Island, Outcome, Refusal, Row, Rules, Slot, Spot, ledger, pastimes, players, rewards,
};
use isles_profile::drawing::{Brush, Colour, Dot, Drawing};
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

pub const DRAW: Action = Action("draw");
pub const HANG: Action = Action("hang-a-drawing");
/// In one piece of a line.
pub const MOST_DOTS: usize = 32;
pub const NOT_A_STROKE: Refusal = Refusal::new("not-a-stroke");

const STROKES: Rate = Rate::new("strokes", 40, 120);
/// It bounds what the host must tell everyone. A fill can change all 48 tiles.
const TILES_CHANGED: Rate = Rate::new("drawing", 200, 600);

/// The drawing that went with a board or a frame, in case that is undone or taken back.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct SetAside {
    since: Millis,
    /// Part of the file's layout. The drawing comes back on a board or a frame alike, as the ledger expects.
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
    rules.table::<SetAside>();
    rules.usable(pastimes::usable(action));
    rules.command(draw);
    rules.on(follow_the_furniture);
    rules.on(|island, Brought(at, drawing): &Brought| _ = redraw(island, *at, drawing));
}

pub fn action(cell: Cell) -> Option<Action> {
    match cell.block() {
        BlockId::DRAWING_BOARD => Some(DRAW),
        BlockId::PICTURE_FRAME => Some(HANG),
        _ => None,
    }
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
    let changed = redraw(island, at, &drawing);
    if matches!(stroke, Draw::PutUp(_)) && players::is_owner(island, by) {
        ledger::adopt_strokes(island, at);
    }
    let is_a_stroke = !matches!(stroke, Draw::Line { carries_on: true, .. } | Draw::PutBack(_) | Draw::Wipe);
    rewards::count(island, by, Count::Strokes, is_a_stroke.into());
    allowance::spend(island, by, TILES_CHANGED, changed)
}

fn redraw(island: &mut Island, at: Spot, drawing: &Drawing) -> u32 {
    let changed = write(island, at, drawing);
    if changed > 0 {
        // It was an earlier board's, and must not come back on this one.
        island.remove::<SetAside>(at);
    }
    changed
}

fn follow_the_furniture(island: &mut Island, edited: &Edited) {
    for change in edited.changes.iter().filter(|change| change.is_replacement()) {
        let at = change.at;
        if let Some(action) = action(change.before) {
            set_aside(island, at, action == DRAW);
        }
        let kept = island.get::<SetAside>(&at).filter(|_| action(change.after).is_some());
        let Some(drawing) = kept.and_then(|kept| Drawing::from_text(&kept.text)) else { continue };
        if !edited.restored {
            // To the ledger, whoever puts a new board in its place has wiped it.
            show(island, at, &drawing);
            write(island, at, &Drawing::default());
        } else if has_room_for(island, at) {
            show(island, at, &drawing);
            island.remove::<SetAside>(at);
        }
    }
}

fn set_aside(island: &mut Island, at: Spot, was_on_a_board: bool) {
    let drawing = on(island, at);
    if drawing.is_blank() {
        return;
    }
    show(island, at, &Drawing::default());
    let all = island.rows::<SetAside>();
    if let Some(&(oldest, _)) = all.iter().min_by_key(|(_, kept)| kept.since).filter(|_| all.len() >= MOST_DRAWINGS) {
        island.remove::<SetAside>(oldest);
    }
    island.put(at, SetAside { since: island.clock(), was_on_a_board, text: drawing.to_text() });
}
