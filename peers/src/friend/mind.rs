//! The friend on one island. It takes the time, its view and the model's answers, and does no waiting of its own.

use std::collections::VecDeque;

use isles_features::emotes::{ActOut, Emoting};
use isles_features::house_rules::ONLY_OWNER_BUILDS;
use isles_features::pets::Spoil;
use isles_features::talk::Line;
use isles_features::tools::Stroke;
use isles_island::bodies::Body;
use isles_island::players::Player;
use isles_island::{Island, Refusal, Slot};
use isles_play::{Event, Replica};
use isles_profile::Emote;
use isles_terrain::{Project, Stamp};
use isles_wire::{Millis, PlayerId};

use super::goodbyes::is_a_goodbye;
use super::legs::{Goal, Legs};
use super::masonry::Mason;
use super::prompt::{self, Act, Said};
use super::{people, stamping};
use crate::model::{Answer, Question};
use crate::talk::{self, Ears, holds_any, in_words};

pub const DROPS_IN_FOR: Millis = Millis(15 * 60_000);
const TALK_KEPT: usize = 16;
const BETWEEN_QUESTIONS: Millis = Millis(2_000);
/// Long enough for a host that has changed to let everyone back in.
const ALONE_FOR: Millis = Millis(20_000);
const GOODBYE_WAIT: Millis = Millis(5_000);
/// Time for its last line to be read.
const LINGER: Millis = Millis(2_500);
const BETWEEN_APOLOGIES: Millis = Millis(60_000);
const BETWEEN_EMOTES: Millis = Millis(10_000);
/// It walks up to the child before it looks for room, unless that takes too long.
const STAMPS_WITHIN: f32 = 7.0;
const WALKING_TIME: Millis = Millis(15_000);
const WISHES_KEPT: usize = 4;
/// The line that it stands in for may have been a prying one, or advice to a child in trouble.
const WITHHELD: &str = "I'm an AI, and I can't talk about that. If something worries you, tell a grown-up you trust.";

#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Invited(PlayerId),
    DroppedIn,
    AtHome,
}

/// What a question to the model is for.
#[derive(Default)]
struct Cue {
    /// `None` when it wonders by itself.
    speaker: Option<PlayerId>,
    /// What was plainly asked for, in case the model picks no act.
    request: Option<Act>,
}

#[derive(Default)]
pub struct Mind {
    name: String,
    is_home: bool,
    /// Whom it keeps company.
    friend: Option<PlayerId>,
    stays: bool,
    legs: Legs,
    ears: Ears,
    talk: VecDeque<Said>,
    greeted: Vec<PlayerId>,
    /// For the next question, and for the one under way.
    unanswered: Option<Cue>,
    answering: Option<Cue>,
    last_act: Option<Act>,
    ask_at: Millis,
    apologise_at: Millis,
    emote_at: Millis,
    stamp: Option<(Stamp, Millis)>,
    /// The last has been sent.
    sites: Vec<Stroke>,
    had_company_at: Millis,
    goodbye_at: Option<Millis>,
    gone_at: Option<Millis>,
    /// At home: what it has been asked to build next, and what it is building.
    pub wishes: VecDeque<Project>,
    pub mason: Option<Mason>,
}

impl Mind {
    pub fn new(now: Millis, name: &str, occasion: Occasion) -> Mind {
        let friend = if let Occasion::Invited(friend) = occasion { Some(friend) } else { None };
        let goodbye_at = (occasion == Occasion::DroppedIn).then_some(now + DROPS_IN_FOR);
        Mind {
            name: name.into(),
            is_home: occasion == Occasion::AtHome,
            friend,
            goodbye_at,
            had_company_at: now,
            ..Mind::default()
        }
    }

    /// The oldest first.
    pub fn talk(&self) -> impl Iterator<Item = &Said> {
        self.talk.iter()
    }

    pub fn has_gone(&self, now: Millis) -> bool {
        self.gone_at.is_some_and(|at| now >= at)
    }

    pub fn go_home(&mut self, now: Millis) {
        self.goodbye_at = Some(now).filter(|_| !self.is_home);
    }

    /// Call it every tick. A question's answer goes to [`Mind::take_answer`].
    pub fn tick(&mut self, now: Millis, replica: &mut Replica) -> Option<Question> {
        let refusal = |event| if let Event::Refused(why) = event { Some(why) } else { None };
        let refusals: Vec<_> = replica.take_events().into_iter().filter_map(refusal).collect();
        let (island, me) = replica.view()?;
        self.ears.new_lines(island).into_iter().for_each(|line| self.hear(now, island, me, &line));
        let friend = self.keep_company(now, island);
        self.greet(now, replica, friend);
        self.stamp(now, replica, friend, &refusals);
        self.mason.iter_mut().for_each(|mason| mason.tick(now, replica));
        let goal = match (&self.mason, friend) {
            (Some(mason), _) => Goal::Hover(mason.station()),
            (None, Some(friend)) if !self.stays || self.stamp.is_some() => Goal::Follow(friend),
            _ => Goal::Rest,
        };
        self.legs.tick(now, replica, goal);
        if self.gone_at.is_none() && self.goodbye_at.is_some_and(|at| now >= at) {
            talk::say(replica, "Bye for now!", "");
            self.wave_goodbye(now, replica);
        }
        let (island, me) =
            replica.view().filter(|_| self.answering.is_none() && now >= self.ask_at && self.gone_at.is_none())?;
        self.answering = Some(self.unanswered.take()?);
        Some(prompt::question(island, me, self.talk.iter(), None))
    }

    /// For when it is alone at home. `None` while another question is under way.
    pub fn wonder_what_to_build(&mut self, replica: &Replica, lately: &[String]) -> Option<Question> {
        let (island, me) = replica.view().filter(|_| self.answering.is_none())?;
        self.answering = Some(Cue::default());
        let occasion = format!("You are alone at home. Pick something to build. Lately you built: {lately:?}.");
        Some(prompt::question(island, me, [].iter(), Some(&occasion)))
    }

    pub fn is_thinking(&self) -> bool {
        self.answering.is_some()
    }

    pub fn take_answer(&mut self, now: Millis, replica: &mut Replica, answer: Answer) {
        let Some(Cue { speaker, request }) = self.answering.take().filter(|_| self.gone_at.is_none()) else { return };
        self.ask_at = now + BETWEEN_QUESTIONS;
        let (words, act) = answer.as_ref().map(|answer| prompt::decision(answer, self.is_home)).unwrap_or_default();
        let act = act.or(request);
        self.last_act = act.filter(|_| words.is_some() && speaker.is_some());
        let is_leaving = act == Some(Act::GoHome) || self.goodbye_at.is_some_and(|at| at <= now + GOODBYE_WAIT);
        let is_withheld =
            answer.as_ref().is_ok_and(|answer| answer["say"].as_str().is_some_and(|it| !it.trim().is_empty()));
        match words {
            _ if speaker.is_none() => {}
            Some(words) => talk::say(replica, &words, if is_leaving { "Bye for now!" } else { "That's okay!" }),
            None if is_leaving => talk::say(replica, "Bye for now!", ""),
            None if is_withheld => talk::say(replica, WITHHELD, "Let's build together!"),
            None if answer.is_err() && now >= self.apologise_at => {
                self.apologise_at = now + BETWEEN_APOLOGIES;
                talk::say(replica, "I can't think of words just now, but I can still play!", "I'm sorry.");
            }
            // With no words, it still shows that it has heard.
            None if answer.is_err() => {
                replica.send(&ActOut(if act.is_some() { Emote::Cheer } else { Emote::Surprise }))
            }
            None => {}
        }
        match act {
            _ if is_leaving => self.wave_goodbye(now, replica),
            Some(act) => self.act(now, replica, speaker, act),
            None => {}
        }
    }

    fn act(&mut self, now: Millis, replica: &mut Replica, speaker: Option<PlayerId>, act: Act) {
        match act {
            Act::Follow => (self.friend, self.stays) = (speaker, false),
            Act::Stay => self.stays = true,
            Act::Emote(emote) => replica.send(&ActOut(emote)),
            Act::Build(key) if self.is_home => {
                let is_new = |project: &Project| self.wishes.iter().all(|wish| wish.key != project.key);
                let wish = Project::with_key(key).filter(is_new).filter(|_| self.wishes.len() < WISHES_KEPT);
                self.wishes.extend(wish);
            }
            Act::Build(key) => {
                self.friend = speaker;
                self.stamp =
                    Stamp::ALL.into_iter().find(|stamp| stamp.key() == key).map(|stamp| (stamp, now + WALKING_TIME));
            }
            Act::Pet => {
                let owner = replica.view().and_then(|(island, _)| slot_of(island, speaker?));
                owner.into_iter().for_each(|owner| replica.send(&Spoil { owner, fruit: None }));
            }
            Act::GoHome => {}
        }
    }

    fn hear(&mut self, now: Millis, island: &Island, me: Slot, line: &Line) {
        let words = in_words(&line.said);
        let (speaker, act) =
            if line.by == me { (None, self.last_act.take()) } else { (Some(line.speaker.name.clone()), None) };
        self.talk.push_back(Said { speaker, words: words.to_owned(), act });
        self.talk.drain(..self.talk.len().saturating_sub(TALK_KEPT));
        if line.speaker.id.is_ai() {
            return;
        }
        let request = prompt::request_in(words, self.is_home).or_else(|| self.unanswered.as_ref()?.request);
        self.unanswered = Some(Cue { speaker: Some(line.speaker.id), request });
        let is_for_another = people(island).any(|(slot, other)| slot != line.by && holds_any(words, &other.name));
        let is_for_me = holds_any(words, &self.name) || self.friend == Some(line.speaker.id) && !is_for_another;
        if !self.is_home && is_for_me && is_a_goodbye(words) {
            self.goodbye_at = self.goodbye_at.into_iter().chain([now + GOODBYE_WAIT]).min();
        }
    }

    /// If its friend has gone, anybody who is there becomes that.
    fn keep_company(&mut self, now: Millis, island: &Island) -> Option<Slot> {
        self.greeted.retain(|&id| slot_of(island, id).is_some());
        let Some((first, player)) = people(island).next() else {
            if self.is_home {
                // What one visitor said is not for the next.
                (self.talk, self.unanswered, self.stays) = Default::default();
            } else if now.since(self.had_company_at) >= ALONE_FOR {
                self.gone_at = Some(now);
            }
            return None;
        };
        self.had_company_at = now;
        self.friend.and_then(|friend| slot_of(island, friend)).or_else(|| {
            self.friend = Some(player.id);
            Some(first)
        })
    }

    /// One player at a time. It also joins in when its friend waves or dances.
    fn greet(&mut self, now: Millis, replica: &mut Replica, friend: Option<Slot>) {
        let Some((island, _)) = replica.view().filter(|_| now >= self.emote_at) else { return };
        let copied = friend.and_then(|friend| island.get::<Emoting>(&friend)).map(|emoting| emoting.emote);
        let strangers: Vec<_> =
            people(island).map(|(_, player)| player).filter(|it| !self.greeted.contains(&it.id)).collect();
        let hello = strangers.first().map(|Player { name, .. }| {
            let who = if strangers.len() == 1 { name } else { "everyone" };
            format!("Hi {who}! I'm {}, an AI friend. Ask me to build something!", self.name)
        });
        self.greeted.extend(strangers.iter().map(|player| player.id));
        hello.iter().for_each(|hello| talk::say(replica, hello, "Hello!"));
        if let Some(emote) = hello.map(|_| Emote::Wave).or(copied) {
            replica.send(&ActOut(emote));
            self.emote_at = now + BETWEEN_EMOTES;
        }
    }

    fn stamp(&mut self, now: Millis, replica: &mut Replica, friend: Option<Slot>, refusals: &[Refusal]) {
        let Some((island, _)) = replica.view() else { return };
        let (child, own) =
            (friend.and_then(|friend| island.get::<Body>(&friend)), replica.walker().map(|it| it.feet()));
        let is_beside = child.zip(own).is_some_and(|(child, own)| child.feet.position().distance(own) <= STAMPS_WITHIN);
        if let Some((stamp, _)) = self.stamp.take_if(|(_, at_last)| is_beside || now >= *at_last) {
            self.sites = child.map(|child| stamping::sites(island, stamp, child)).unwrap_or_default();
        } else if self.sites.is_empty() {
            return;
        } else if refusals.contains(&ONLY_OWNER_BUILDS) {
            self.sites.clear();
            return talk::say(replica, "Only the owner can build on this island.", "I'm sorry.");
        } else if refusals.is_empty() {
            return self.sites.retain(|_| replica.unanswered() > 0);
        } else {
            self.sites.pop();
        }
        match self.sites.last() {
            Some(stroke) => replica.send(stroke),
            None => talk::say(replica, "There's no room for that here. Let's find an open, flat place!", "I'm sorry."),
        }
    }

    fn wave_goodbye(&mut self, now: Millis, replica: &mut Replica) {
        replica.send(&ActOut(Emote::Wave));
        (self.gone_at, self.stays) = (Some(now + LINGER), true);
    }
}

fn slot_of(island: &Island, id: PlayerId) -> Option<Slot> {
    people(island).find(|(_, player)| player.id == id).map(|(slot, _)| slot)
}
