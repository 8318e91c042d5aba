//! Running Adventure Isle: asking the keeper for the date, listing the stage that is on, and keeping it stored.

use std::rc::Rc;
use std::task::Context;

use futures::FutureExt;
use isles_features::player_limit::PlayerLimit;
use isles_island::about::{self, About};
use isles_island::players::Player;
use isles_island::quests::{self, Quest, Stage};
use isles_island::{Rules, file};
use isles_play::{Isle, stages};
use isles_profile::screen_time::Date;
use isles_signaling::errands::Why;
use isles_signaling::errands::company::Listing;
use isles_signaling::errands::isle::{FetchIsle, KeepIsle, RunIsle, Today};
use isles_signaling::{Answers, Client};
use isles_wire::Millis;

use crate::Beat;
use crate::pace::roll;

const BETWEEN_ASKS: Millis = Millis(2_000);
/// For small changes. A freed camp or a new stage goes at once.
const BETWEEN_COPIES: Millis = Millis(30_000);
const AFTER_A_REFUSAL: Millis = Millis(5_000);

/// What tells one copy from another.
#[derive(Clone, Copy, PartialEq)]
struct Mark {
    milestone: (Date, Stage, Option<Quest>),
    changes: u64,
}

pub struct Warden {
    rules: Rc<Rules>,
    /// `None` until the keeper has said what day it is, and while another caretaker runs it.
    isle: Option<Isle<Client>>,
    listed: Option<Listing>,
    asking: Option<Answers<RunIsle>>,
    ask_at: Millis,
    fetching: Option<(Date, Answers<FetchIsle>)>,
    stored: Option<Mark>,
    storing: Option<(Mark, Answers<KeepIsle>)>,
    store_at: Millis,
    refused_until: Millis,
}

impl Warden {
    pub fn new(rules: Rc<Rules>) -> Warden {
        let (ask_at, store_at, refused_until) = Default::default();
        let (isle, listed, asking, fetching, stored, storing) = Default::default();
        Warden { rules, isle, listed, asking, ask_at, fetching, stored, storing, store_at, refused_until }
    }

    /// Errands go along `line`, and `dial` connects a stage.
    pub fn turn(&mut self, cx: &mut Context<'_>, beat: Beat, line: &mut Client, dial: impl Fn() -> Client) {
        let now = beat.now;
        if let Some(isle) = &mut self.isle {
            if beat.is_tick {
                isle.tick(now, &dial);
            }
            isle.listen(now, |client| {
                client.poll(cx, now);
                client.next_event()
            });
        }
        if beat.is_tick {
            self.keep_in_touch(now, line);
            self.begin_the_day(now, dial);
            self.store(now, line);
        }
    }

    /// Whatever has changed is stored without waiting. Says whether the keeper has it all.
    pub fn settle(&mut self) -> bool {
        self.store_at = Millis(0);
        self.mark() == self.stored
    }

    pub fn part(self, now: Millis) -> Vec<Client> {
        self.isle.map_or_else(Vec::new, |isle| isle.close(now))
    }

    fn keep_in_touch(&mut self, now: Millis, line: &mut Client) {
        if let Some(asking) = &mut self.asking {
            let Some(answer) = asking.next().now_or_never() else { return };
            match answer {
                Ok(Today { date }) if self.fetching.is_none() && self.isle.as_ref().map(Isle::date) != Some(date) => {
                    self.fetching = Some((date, line.ask(&FetchIsle {}, Vec::new())));
                }
                // Its guests lose their links, and find the other caretaker under the same code.
                Err(Why::Busy) => (self.isle, self.stored) = (None, None),
                _ => {}
            }
            self.asking = None;
        }
        // The last stage stays on the list for the moment until the next has its code.
        let listing = self.isle.as_ref().and_then(|isle| listing_of(isle).or(self.listed.clone()));
        if now >= self.ask_at || listing != self.listed {
            self.asking = Some(line.ask(&RunIsle { listing: listing.clone() }, Vec::new()));
            (self.listed, self.ask_at) = (listing, now + BETWEEN_ASKS);
        }
    }

    fn begin_the_day(&mut self, now: Millis, dial: impl Fn() -> Client) {
        let Some((today, fetching)) = &mut self.fetching else { return };
        let (today, Some(answer)) = (*today, fetching.next_with_attached().now_or_never()) else { return };
        self.fetching = None;
        let rules = Rc::clone(&self.rules);
        let island = match answer {
            Ok((KeepIsle { date, stage }, file)) if date == today => stages::reopen(rules, date, Stage(stage), &file),
            Ok(_) | Err(Why::NotFound) => stages::make(rules, today, stages::FIRST),
            Err(_) => return,
        };
        match &mut self.isle {
            Some(isle) => isle.begin_day(now, today, island, dial()),
            None => self.isle = Some(Isle::open(now, today, island, roll(), dial())),
        }
        // Until somebody plays, what the keeper has stays there: its calendar may be about to be put right.
        self.stored = self.mark();
    }

    fn mark(&self) -> Option<Mark> {
        let (isle, island) = self.isle.as_ref().map(|isle| (isle, isle.island()))?;
        let milestone = (isle.date(), quests::stage(island)?, quests::of(island));
        Some(Mark { milestone, changes: about::changes_this_spell(island) })
    }

    fn store(&mut self, now: Millis, line: &mut Client) {
        if let Some((mark, storing)) = &mut self.storing {
            match storing.next().now_or_never() {
                None => return,
                Some(Ok(_)) => self.stored = Some(*mark),
                Some(Err(_)) => self.refused_until = now + AFTER_A_REFUSAL,
            }
            self.storing = None;
        }
        let Some((isle, mark)) = self.isle.as_ref().zip(self.mark()) else { return };
        let is_due = now >= self.store_at || self.stored.is_none_or(|stored| stored.milestone != mark.milestone);
        if is_due && Some(mark) != self.stored && now >= self.refused_until {
            let (date, Stage(stage), _) = mark.milestone;
            self.storing = Some((mark, line.ask(&KeepIsle { date, stage }, file::save(isle.island()))));
            self.store_at = now + BETWEEN_COPIES;
        }
    }
}

fn listing_of(isle: &Isle<Client>) -> Option<Listing> {
    let (island, about) = (isle.island(), About::of(isle.island())?);
    Some(Listing {
        code: isle.code()?,
        name: about.name.clone(),
        kind: about.kind.clone(),
        players: island.rows::<Player>().len() as u8,
        most_players: PlayerLimit::of(island).0,
        has_passcode: false,
        quest: quests::of(island).map(Into::into),
        stage: quests::stage(island).map(|stage| stage.0),
    })
}
