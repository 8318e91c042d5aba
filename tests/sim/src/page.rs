//! One page: a real stay, its saving, and a child who walks and builds at random.

use std::collections::VecDeque;

use glam::{IVec3, Vec2};
use isles_catalog::{BlockId, Cell};
use isles_features::tools::{BrushSize, Face, Stroke, Tool};
use isles_island::{Command, Island, Spot, about};
use isles_play::{Ending, Event, Stay, Turn};
use isles_voxels::body::Intent;
use isles_wire::{Millis, PlayerId};

use crate::dice::Dice;
use crate::guest_book::{self, Book, Signature};
use crate::net::Net;
use crate::wires::Wires;

const SAVE_EVERY: Millis = Millis(1_500);

/// What the checks go by.
#[derive(Default)]
pub struct Record {
    pub last_signature: u32,
    pub confirmed: Vec<Signature>,
    /// Built on an owner's own copy, in the moment before the keeper sent that page to join its friends.
    pub forked: Vec<Signature>,
    /// Every save of every host, with the player whose page made it.
    pub saves: Vec<(PlayerId, Book)>,
    /// The planted fault: a page takes its host's answer for a confirmation.
    pub trusts_answers: bool,
}

pub struct Page {
    pub player: PlayerId,
    pub net: Net,
    /// Until the page has gone, or its visit has ended.
    pub stay: Option<Stay>,
    pub ending: Option<Ending>,
    pub wakes_at: Millis,
    pub intent: Intent,
    pub signed: Vec<Signature>,
    /// How often the island has been shown afresh, which a change of host should not need.
    pub welcomes: u32,
    /// One for each unconfirmed command.
    pending: VecDeque<Option<Signature>>,
    save_at: Millis,
    has_had_a_code: bool,
}

impl Page {
    pub fn new(player: PlayerId, net: Net, stay: Stay) -> Page {
        let (ending, wakes_at, intent, signed, welcomes, pending, save_at) = Default::default();
        Page {
            player,
            net,
            stay: Some(stay),
            ending,
            wakes_at,
            intent,
            signed,
            welcomes,
            pending,
            save_at,
            has_had_a_code: false,
        }
    }

    pub fn hosted(&self) -> Option<&Island> {
        Some(self.stay.as_ref()?.as_host()?.island())
    }

    /// On the island, and hearing from its host.
    pub fn is_playing(&self) -> bool {
        self.stay.as_ref().is_some_and(|stay| stay.waiting().is_none() && !stay.replica.is_knocking())
    }

    pub fn hear(&mut self, now: Millis, record: &mut Record) {
        while let Some(event) = self.net.events.pop_front() {
            let turn = self.stay.as_mut().and_then(|stay| stay.hear(now, event, &mut self.net));
            self.take_turn(now, turn, record);
        }
    }

    pub fn tick(&mut self, now: Millis, record: &mut Record) {
        let Some(stay) = &mut self.stay else { return };
        stay.replica.advance(now, &self.intent);
        let turn = stay.tick(now, &mut self.net);
        self.take_turn(now, turn, record);
        if now >= self.save_at {
            self.save(now, record);
        }
    }

    pub fn play(&mut self, dice: &mut Dice, record: &mut Record) {
        let Some(feet) = self.stay.as_ref().and_then(|stay| Some(stay.replica.walker()?.feet())) else { return };
        match dice.among(0..=39) {
            0..=3 => {
                record.last_signature += 1;
                let signature = Signature(record.last_signature);
                self.send(&signature, Some(signature));
            }
            4 => {
                let at =
                    feet.floor().as_ivec3() + IVec3::new(dice.among(3..=6) as i32, -1, dice.among(0..=6) as i32 - 3);
                let tool = if dice.percent(70) { Tool::Build(Cell::of(BlockId::LAMP)) } else { Tool::PickUp };
                self.send(&Stroke { tool, size: BrushSize::Small, at: Spot::of(at), face: Face::Top }, None);
            }
            5 => self.intent.heading = Vec2::from_angle(dice.among(0..=6) as f32) * dice.among(0..=1) as f32,
            _ => {}
        }
    }

    /// A closing page saves, says goodbye and has one moment to send it.
    pub fn close(&mut self, wires: &mut Wires, record: &mut Record) {
        self.end(wires.air.now, record);
        self.net.write(wires);
        self.crash(wires);
    }

    pub fn crash(&mut self, wires: &mut Wires) {
        self.net.hang_up(wires);
        (self.stay, self.wakes_at) = (None, Millis(u64::MAX));
    }

    fn send<C: Command>(&mut self, command: &C, signature: Option<Signature>) {
        let Some(Stay { replica, .. }) = &mut self.stay else { return };
        let before = replica.unconfirmed();
        replica.send(command);
        if replica.unconfirmed() > before {
            self.pending.push_back(signature);
            self.signed.extend(signature);
        }
    }

    fn save(&mut self, now: Millis, record: &mut Record) {
        self.save_at = now + SAVE_EVERY;
        let Some((book, changes)) = self.hosted().map(|it| (guest_book::read(it), about::changes_this_spell(it)))
        else {
            return;
        };
        record.saves.push((self.player, book));
        self.stay.iter_mut().for_each(|stay| stay.note_stored(changes));
    }

    fn end(&mut self, now: Millis, record: &mut Record) {
        self.save(now, record);
        self.stay.take().iter_mut().for_each(|stay| stay.part(now, &mut self.net));
    }

    fn take_turn(&mut self, now: Millis, turn: Option<Turn>, record: &mut Record) {
        let Some(Stay { replica, .. }) = &mut self.stay else { return };
        if replica.take_events().contains(&Event::Welcomed) {
            self.welcomes += 1;
            self.pending.clear();
        }
        let waiting = if record.trusts_answers { replica.unanswered() } else { replica.unconfirmed() as usize };
        record.confirmed.extend(self.pending.drain(..self.pending.len().saturating_sub(waiting)).flatten());
        match turn {
            None => {}
            Some(Turn::Inherited) => self.save(now, record),
            Some(Turn::Deposed(island)) => {
                record.saves.push((self.player, guest_book::read(&island)));
                if !self.has_had_a_code {
                    record.confirmed.retain(|signature| !self.signed.contains(signature));
                    record.forked.append(&mut self.signed);
                    self.pending.clear();
                }
            }
            Some(Turn::Ended(ending)) => {
                self.end(now, record);
                self.ending = Some(ending);
            }
        }
        self.has_had_a_code |= self.stay.as_ref().is_some_and(|stay| stay.code().is_some());
    }
}
