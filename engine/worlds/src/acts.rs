//! What pieces do when players touch them.
//!
//! Everything that follows from one touch is limited in depth and in steps, so no world can hang its host.

use isles_wire::WorldId;
use serde::{Deserialize, Serialize};

use crate::formula::{self, Facts};
use crate::limits::{CHAIN_DEPTH, CHAIN_STEPS, JOURNAL_ENTRIES, TEXT_CHARS, TICK_STEPS};
pub use crate::script::Script;
use crate::{Commons, Crossing, Effect, ItemId, Kind, Manifest, Piece, PieceId, Pocket, SceneId, Stack, VariableId};

/// Something for a player's page to show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Note {
    Pressed,
    Sign {
        name: String,
        text: String,
    },
    Said(String),
    /// A condition did not hold. The author may have given no words for that.
    NotYet(String),
    Got(Stack),
    Gave(Stack),
    Wrote,
    GateShut,
    /// The piece of this name was in a loop, which has been stopped.
    Loop(String),
}

/// A player who is in the instance.
pub struct Actor<'a> {
    /// Of the version that they are playing.
    pub script: &'a Script,
    pub scene: SceneId,
    /// The zones that they stand in.
    pub within: &'a [PieceId],
    /// The worlds that they could cross to now.
    pub gates: &'a [WorldId],
    pub pocket: Pocket,
    pub notes: Vec<Note>,
    pub sent: Option<Sending>,
}

/// Where a piece has sent a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sending {
    pub by: PieceId,
    pub scene: SceneId,
    /// Without one, to the spawn point.
    pub to: Option<PieceId>,
}

/// An instance, for the length of one tick. Players are known by their place in `actors`.
pub struct Acts<'a> {
    pub commons: Commons,
    pub actors: Vec<Actor<'a>>,
    dice: u64,
    /// In the chain that is running.
    steps: usize,
    steps_in_all: usize,
}

/// A chain has run past its limit, at the piece of this name.
struct Runaway<'a>(&'a str);

type Chain<'a> = Result<(), Runaway<'a>>;

impl<'a> Acts<'a> {
    pub fn new(commons: Commons, actors: Vec<Actor<'a>>, seed: u64) -> Acts<'a> {
        Acts { commons, actors, dice: seed, steps: 0, steps_in_all: 0 }
    }

    /// A player has pressed, read or walked into a piece.
    pub fn touch(&mut self, who: usize, piece: PieceId) {
        let Some((_, piece)) = self.world(who).piece(piece) else { return };
        self.steps = 0;
        if let Err(Runaway(name)) = self.act(who, piece) {
            self.actors[who].notes.push(Note::Loop(name.to_owned()));
        }
    }

    /// Brings every automatic door and lamp of a scene with anybody in it into line with its condition.
    pub fn settle(&mut self) {
        self.steps = 0;
        let mut outcome = Ok(());
        for round in 0..=CHAIN_DEPTH {
            let changes = self.unsettled();
            let Some(&(_, first, _)) = changes.first() else { break };
            outcome = match round {
                CHAIN_DEPTH => Err(Runaway(&first.name)),
                _ => changes.into_iter().try_for_each(|(who, piece, on)| self.switch(who, piece, on, 0)),
            };
            if outcome.is_err() {
                break;
            }
        }
        if let Err(Runaway(name)) = outcome {
            self.actors.iter_mut().for_each(|actor| actor.notes.push(Note::Loop(name.to_owned())));
        }
    }

    /// With each `[.name]` filled in for that player.
    pub fn fill(&mut self, who: usize, text: &str) -> String {
        let world = self.world(who);
        formula::fill(text, world, &mut View { acts: self, who }).chars().take(TEXT_CHARS).collect()
    }

    fn world(&self, who: usize) -> &'a Manifest {
        &self.actors[who].script.world
    }

    /// Each with the first player for whom its condition holds, if any.
    fn unsettled(&mut self) -> Vec<(usize, &'a Piece, bool)> {
        let mut wanted: Vec<(PieceId, usize, bool)> = Vec::new();
        for who in 0..self.actors.len() {
            let Actor { script, scene, .. } = self.actors[who];
            let pieces = script.world.scene(scene).into_iter().flat_map(|scene| &scene.pieces);
            for Piece { id, condition, .. } in pieces.filter(|piece| piece.is_automatic()) {
                let place = wanted.iter().position(|(other, ..)| other == id).unwrap_or_else(|| {
                    wanted.push((*id, who, false));
                    wanted.len() - 1
                });
                if !wanted[place].2 && self.value(who, condition) != 0 {
                    wanted[place] = (*id, who, true);
                }
            }
        }
        let changed = wanted.into_iter().filter(|(id, _, on)| self.commons.on.contains(id) != *on);
        changed.filter_map(|(id, who, on)| Some((who, self.world(who).piece(id)?.1, on))).collect()
    }

    fn act(&mut self, who: usize, piece: &'a Piece) -> Chain<'a> {
        let is_on = self.commons.on.contains(&piece.id);
        match piece.kind {
            Kind::Pickup { .. } if self.commons.collected.contains(&piece.id) => return Ok(()),
            Kind::Door { .. } | Kind::Lamp { .. } if is_on && piece.is_automatic() => return Ok(()),
            _ => {}
        }
        if piece.is_automatic() || self.value(who, &piece.condition) == 0 {
            let text = self.fill(who, &piece.otherwise);
            // A zone with nothing to say is walked through unnoticed.
            let is_silent = text.is_empty() && matches!(piece.kind, Kind::Zone { .. });
            self.actors[who].notes.extend((!is_silent).then_some(Note::NotYet(text)));
            return Ok(());
        }
        match &piece.kind {
            Kind::Button => self.actors[who].notes.push(Note::Pressed),
            Kind::Zone { .. } => {}
            Kind::Sign { text } => {
                let (text, actor) = (self.fill(who, text), &mut self.actors[who]);
                actor.notes.push(Note::Sign { name: piece.name.clone(), text });
                actor.pocket.read.retain(|&sign| sign != piece.id);
                actor.pocket.read.push(piece.id);
            }
            Kind::Pickup { item, count } => {
                self.commons.collected.push(piece.id);
                self.give(who, *item, *count);
            }
            Kind::Door { .. } | Kind::Lamp { .. } => return self.switch(who, piece, !is_on, 0),
            Kind::Gate { to, carries } => return self.cross(who, piece, *to, carries),
        }
        self.run(who, piece, 0)
    }

    fn cross(&mut self, who: usize, gate: &'a Piece, to: Option<WorldId>, carries: &[ItemId]) -> Chain<'a> {
        let Some(to) = to.filter(|to| self.actors[who].gates.contains(to)) else {
            self.actors[who].notes.push(Note::GateShut);
            return Ok(());
        };
        self.run(who, gate, 0)?;
        let actor = &mut self.actors[who];
        let things = carries.iter().filter_map(|&item| actor.pocket.take(item, u32::MAX)).collect();
        let number = actor.pocket.crossing.as_ref().map_or(0, |last| last.number).saturating_add(1);
        actor.pocket.crossing = Some(Crossing { number, to, things });
        // A second crossing would take this one's place before it is filed.
        actor.gates = &[];
        Ok(())
    }

    fn switch(&mut self, who: usize, piece: &'a Piece, on: bool, depth: usize) -> Chain<'a> {
        if self.commons.on.contains(&piece.id) == on {
            return Ok(());
        }
        self.commons.on.retain(|&other| other != piece.id);
        self.commons.on.extend(on.then_some(piece.id));
        if on { self.run(who, piece, depth) } else { Ok(()) }
    }

    fn run(&mut self, who: usize, piece: &'a Piece, depth: usize) -> Chain<'a> {
        for step in &piece.steps {
            (self.steps, self.steps_in_all) = (self.steps + 1, self.steps_in_all + 1);
            if depth >= CHAIN_DEPTH || self.steps > CHAIN_STEPS || self.steps_in_all > TICK_STEPS {
                return Err(Runaway(&piece.name));
            }
            if self.value(who, &step.only_if) != 0 {
                self.bring_about(who, piece.id, &step.effect, depth)?;
            }
        }
        Ok(())
    }

    fn bring_about(&mut self, who: usize, by: PieceId, effect: &Effect, depth: usize) -> Chain<'a> {
        let world = self.world(who);
        match *effect {
            Effect::Set { variable: id, ref to } => {
                let (Some(variable), value) = (world.variable(id), self.value(who, to)) else { return Ok(()) };
                let held = match variable.is_shared {
                    true => &mut self.commons.variables,
                    false => &mut self.actors[who].pocket.variables,
                };
                match held.iter_mut().find(|(other, _)| *other == id) {
                    Some(known) => known.1 = value,
                    None => held.push((id, value)),
                }
            }
            Effect::Give { item, count } => self.give(who, item, count),
            Effect::Take { item, count } => {
                let actor = &mut self.actors[who];
                actor.notes.extend(actor.pocket.take(item, count).map(Note::Gave));
            }
            Effect::Show { ref text } => {
                let text = self.fill(who, text);
                self.actors[who].notes.push(Note::Said(text));
            }
            Effect::Write { ref text } => {
                let (text, actor) = (self.fill(who, text), &mut self.actors[who]);
                // Reading a clue twice must not push the others out.
                if !actor.pocket.journal.contains(&text) {
                    let journal = &mut actor.pocket.journal;
                    journal.drain(..journal.len().saturating_sub(JOURNAL_ENTRIES - 1));
                    journal.push(text);
                    actor.notes.push(Note::Wrote);
                }
            }
            Effect::Open { door: id, is_open: on } | Effect::Light { lamp: id, is_lit: on } => {
                return world.piece(id).map_or(Ok(()), |(_, piece)| self.switch(who, piece, on, depth + 1));
            }
            Effect::Move { to } => {
                let sent = world.piece(to).map(|(scene, _)| Sending { by, scene: scene.id, to: Some(to) });
                self.actors[who].sent = sent.or(self.actors[who].sent);
            }
            Effect::Change { scene } => {
                let sent = world.scene(scene).map(|_| Sending { by, scene, to: None });
                self.actors[who].sent = sent.or(self.actors[who].sent);
            }
        }
        Ok(())
    }

    fn give(&mut self, who: usize, item: ItemId, count: u32) {
        if let Some(item) = self.world(who).item(item) {
            let actor = &mut self.actors[who];
            actor.pocket.give(Stack::of(item, count));
            actor.notes.push(Note::Got(Stack::of(item, count)));
        }
    }

    fn value(&mut self, who: usize, text: &str) -> i32 {
        self.actors[who].script.formula(text).value(&mut View { acts: self, who })
    }
}

struct View<'a, 'b> {
    acts: &'b mut Acts<'a>,
    who: usize,
}

impl Facts for View<'_, '_> {
    fn players(&self) -> usize {
        self.acts.actors.len()
    }

    fn variable(&self, id: VariableId) -> i32 {
        let Some(variable) = self.acts.world(self.who).variable(id) else { return 0 };
        let own = &self.acts.actors[self.who].pocket.variables;
        let held = if variable.is_shared { &self.acts.commons.variables } else { own };
        held.iter().find(|(other, _)| *other == id).map_or(variable.start, |&(_, value)| value)
    }

    fn count(&self, item: ItemId) -> u32 {
        self.acts.actors[self.who].pocket.count(item)
    }

    fn has_read(&self, sign: PieceId) -> bool {
        self.acts.actors[self.who].pocket.read.contains(&sign)
    }

    fn inside(&self, zone: PieceId) -> usize {
        self.acts.actors.iter().filter(|actor| actor.within.contains(&zone)).count()
    }

    fn is_on(&self, id: PieceId) -> bool {
        match self.acts.world(self.who).piece(id) {
            Some((_, Piece { kind: Kind::Pickup { .. }, .. })) => !self.acts.commons.collected.contains(&id),
            _ => self.acts.commons.on.contains(&id),
        }
    }

    /// Knuth's generator, whose high bits are good enough for a game.
    fn roll(&mut self) -> u64 {
        self.acts.dice = self.acts.dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        self.acts.dice >> 24
    }
}
