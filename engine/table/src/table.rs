//! A table as one person has it: the board, who sits where, and what each has hold of.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::game::{AreaId, Seat, Shape};
use crate::{Board, Game, Piece, PieceId, Pile, PileId, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub game: Rc<Game>,
    pub board: Board,
    /// One for each of the game's seats.
    pub chairs: Vec<Chair>,
    /// `None` for a spectator or a display.
    pub me: Option<Seat>,
    pub hold: Hold,
    pub others: Vec<(Seat, Hold)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chair {
    /// It stays theirs while they are away.
    pub is_taken: bool,
    pub is_present: bool,
    /// Nobody can hand a piece into a protected hand.
    pub shields: [bool; 2],
}

/// A player's selection. Two may select one thing, but only one can carry it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hold {
    pub held: Held,
    pub is_carried: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Held {
    #[default]
    Nothing,
    Pieces(Vec<PieceId>),
    /// On the table.
    Piles(Vec<PileId>),
    Area(AreaId),
}

/// Why a move changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    OnlyWatching,
    NothingToDo,
    /// Somebody else is carrying it.
    Grabbed,
    /// Somebody else has selected it.
    Claimed,
    Locked,
    Protected,
    /// Both of that player's hands are protected.
    Shielded,
    /// What stands on the next dot cannot hold it.
    DotTaken,
    NotYourTurn,
}

impl Why {
    pub(crate) fn unless(self, allowed: bool) -> Result<(), Why> {
        if allowed { Ok(()) } else { Err(self) }
    }
}

/// What is held of one container: it, and the places of those pieces in it.
pub(crate) type Part = (PileId, Vec<usize>);

impl Held {
    pub fn has(&self, pile: PileId, piece: PieceId) -> bool {
        match self {
            Held::Pieces(pieces) => pieces.binary_search(&piece).is_ok(),
            Held::Piles(piles) => piles.binary_search(&pile).is_ok(),
            Held::Nothing | Held::Area(_) => false,
        }
    }
}

impl Table {
    /// Each selected piece with its container, those in a hand or the box first.
    pub fn selected(&self) -> impl Iterator<Item = (PileId, &Piece)> {
        let all = self.board.piles.iter().flat_map(|(id, pile)| pile.pieces.iter().map(move |piece| (*id, piece)));
        all.filter(|(pile, piece)| self.hold.held.has(*pile, piece.id))
    }

    /// The container on the table that the whole selection falls on.
    pub fn sole_pile(&self) -> Option<(PileId, &Pile)> {
        let [(id, _)] = self.parts()[..] else { return None };
        Some((id, self.board.pile(id)?)).filter(|_| id.is_on_the_table())
    }

    pub fn hand(&self, side: Side) -> &[Piece] {
        self.me.map_or(&[], |me| self.board.pieces_in(PileId::hand(me, side)))
    }

    pub fn chair(&self, seat: Seat) -> Chair {
        self.chairs.get(usize::from(seat.0)).copied().unwrap_or_default()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.game.seats).map(Seat)
    }

    /// Passing over those who are away.
    pub fn whose_turn(&self) -> Option<Seat> {
        self.first_present_from(self.board.setting.turn.0)
    }

    /// Alone, the turn would only come straight back.
    pub fn can_end_turn(&self) -> bool {
        self.me.is_some() && self.whose_turn() == self.me && self.chairs.iter().filter(|it| it.is_present).count() > 1
    }

    /// The degrees of a tap on Rotate and of a notch on its strips, if the selection can be turned.
    pub fn turning_steps(&self) -> Option<(i16, i16)> {
        let turns = |(pile, piece): (PileId, &Piece)| pile.is_on_the_table() && piece.shape(&self.game).has_a_back();
        match self.hold.held {
            Held::Nothing => None,
            Held::Area(_) => Some((90, 90)),
            Held::Piles(_) => Some((45, 15)),
            Held::Pieces(_) => self.selected().any(turns).then_some((45, 15)),
        }
    }

    pub fn can_shuffle(&self) -> bool {
        let shapes: Vec<Shape> = self.selected().map(|(_, piece)| piece.shape(&self.game)).collect();
        self.hold.is_carried
            || matches!(self.hold.held, Held::Piles(_))
            || shapes.contains(&Shape::Die)
            || shapes.iter().filter(|shape| shape.has_a_back()).count() > 1
    }

    /// Whether Lock would now unlock. `None` with nothing on the table selected.
    pub fn is_selection_locked(&self) -> Option<bool> {
        let locks: Vec<bool> = match &self.hold.held {
            Held::Nothing => Vec::new(),
            Held::Area(area) => self.placement(*area).iter().map(|it| it.is_locked).collect(),
            Held::Piles(piles) => piles.iter().filter_map(|id| Some(self.board.pile(*id)?.is_locked)).collect(),
            Held::Pieces(_) => {
                self.selected().filter(|(pile, _)| pile.is_on_the_table()).map(|(_, it)| it.is_locked).collect()
            }
        };
        (!locks.is_empty()).then(|| !locks.contains(&false))
    }

    /// Leaves out whatever has gone, or is not this player's to select.
    pub fn tidied(&self, seat: Seat, hold: &Hold) -> Hold {
        let held = match &hold.held {
            Held::Pieces(wanted) => {
                let wanted = in_order(wanted.clone());
                let open = self.board.piles.iter().filter(|(id, _)| id.holder().is_none_or(|holder| holder == seat));
                let all = open.flat_map(|(_, pile)| &pile.pieces).map(|piece| piece.id);
                Held::Pieces(in_order(all.filter(|id| wanted.binary_search(id).is_ok()).collect()))
            }
            Held::Piles(wanted) => {
                let is_there = |id: &PileId| id.is_on_the_table() && self.board.pile(*id).is_some();
                Held::Piles(in_order(wanted.iter().copied().filter(is_there).collect()))
            }
            &Held::Area(id) if id != AreaId::SHARED && self.game.area(id).is_some_and(|it| it.owner.is_none()) => {
                Held::Area(id)
            }
            Held::Area(_) | Held::Nothing => Held::Nothing,
        };
        match held {
            Held::Nothing => Hold::default(),
            Held::Pieces(pieces) if pieces.is_empty() => Hold::default(),
            Held::Piles(piles) if piles.is_empty() => Hold::default(),
            held => Hold { held, is_carried: hold.is_carried },
        }
    }

    /// A hold as the others may know it: which of the cards in a hand are selected is a secret.
    pub fn veiled_hold(&self, hold: &Hold) -> Hold {
        let nobody = Seat(u8::MAX);
        Hold { is_carried: hold.is_carried, ..self.tidied(nobody, hold) }
    }

    pub(crate) fn parts(&self) -> Vec<Part> {
        let part = |(id, pile): &(PileId, Pile)| {
            let is_held = |place: &usize| self.hold.held.has(*id, pile.pieces[*place].id);
            (*id, (0..pile.pieces.len()).filter(is_held).collect::<Vec<_>>())
        };
        self.board.piles.iter().map(part).filter(|(_, places)| !places.is_empty()).collect()
    }

    pub(crate) fn first_present_from(&self, first: u8) -> Option<Seat> {
        let seats = u16::from(self.game.seats);
        let nth = |step: u16| Seat(((u16::from(first) + step) % seats) as u8);
        (0..seats).map(nth).find(|&seat| self.chair(seat).is_present)
    }
}

/// With each only once.
pub(crate) fn in_order<T: Ord + Copy>(mut all: Vec<T>) -> Vec<T> {
    isles_wire::sort_by_key(&mut all, |&one| one);
    all.dedup();
    all
}
