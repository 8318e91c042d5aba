//! Errands and the admin pages, as tests use them.

use std::fmt::Debug;
use std::net::SocketAddr;

use clap::Parser;
use isles_catalog::Count;
use isles_keeper::admin::shell::{self, Verb};
use isles_profile::{Progress, Tally};
use isles_save::Section;
use isles_signaling::errands::company::OnScreen;
use isles_signaling::errands::copies::{FetchCopy, Holdings, KeepCopy, MyCopies};
use isles_signaling::errands::logins::{LogIn, LoggedIn, MakeLogin, SharedProfile};
use isles_signaling::errands::{Done, Errand, Why};
use isles_signaling::{Answers, Credentials};
use isles_wire::{IslandId, PlayerId, codec};

use crate::http::{Answer, send};
use crate::town::{Player, Town};

pub const PASSWORD: &str = "blue otter moon";

/// A page that is logged in.
#[derive(Clone, Copy)]
pub struct Member {
    pub page: Player,
    pub id: PlayerId,
    pub credentials: Credentials,
}

/// The least that the keeper takes for an island.
pub fn island_file(versions: &[(u64, u64)], cells: &[u8]) -> Vec<u8> {
    let section = |name: &str, bytes: Vec<u8>| Section { name: name.into(), version: 1, bytes };
    isles_save::write(&[
        section("cells", cells.into()),
        section("about", vec![]),
        section("versions", codec::encode(versions)),
    ])
}

pub fn did(device: &str, count: Count, amount: u64) -> Progress {
    let mut progress = Progress::default();
    progress.earn(device, Tally::Did(count), amount);
    progress
}

impl Town {
    pub fn ask<E: Errand>(&mut self, page: Player, errand: E) -> Result<E::Answer, Why> {
        self.ask_with(page, errand, Vec::new()).map(|(answer, _)| answer)
    }

    pub fn ask_with<E: Errand>(
        &mut self,
        page: Player,
        errand: E,
        attached: Vec<u8>,
    ) -> Result<(E::Answer, Vec<u8>), Why> {
        let mut answers = self.client(page).ask(&errand, attached);
        self.during(answers.next_with_attached())
    }

    pub fn watch<E: Errand>(&mut self, page: Player, errand: E) -> Answers<E> {
        self.client(page).watch(&errand)
    }

    /// Reads a watch until it says what is wanted.
    pub fn hears<E: Errand<Answer: Debug>>(
        &mut self,
        watch: &mut Answers<E>,
        is_wanted: impl Fn(&E::Answer) -> bool,
    ) -> E::Answer {
        loop {
            match self.during(watch.next()) {
                Ok(answer) if is_wanted(&answer) => return answer,
                other => println!("passing over {other:?}"),
            }
        }
    }

    pub fn make_login(&mut self, page: Player, username: &str, password: &str) -> Result<LoggedIn, Why> {
        let family_code = self.keeper().family_code();
        self.ask(page, MakeLogin { username: username.into(), password: password.into(), family_code })
    }

    pub fn log_in(&mut self, page: Player, username: &str, password: &str) -> Result<LoggedIn, Why> {
        self.ask(page, LogIn { username: username.into(), password: password.into() })
    }

    /// The device's page loads again, with the token.
    pub fn reload(&mut self, page: Player, device: u8, given: &LoggedIn) -> Member {
        let credentials = Credentials { keeper: self.client(page).keeper_key().unwrap(), token: given.token };
        self.close(page);
        Member { page: self.page_with(device, Some(credentials), "A player"), id: given.player, credentials }
    }

    /// A new login, on screen, who plays as their username with a star after it.
    pub fn member(&mut self, device: u8, username: &str) -> Member {
        let page = self.page(device, username);
        let given = self.make_login(page, username, PASSWORD).unwrap();
        let member = self.reload(page, device, &given);
        self.ask(member.page, SharedProfile { name: Some(format!("{username}★")), ..Default::default() }).unwrap();
        self.ask(member.page, OnScreen { on: true }).unwrap();
        member
    }

    pub fn another_device(&mut self, device: u8, username: &str) -> Member {
        let page = self.page(device, username);
        let given = self.log_in(page, username, PASSWORD).unwrap();
        self.reload(page, device, &given)
    }

    pub fn share(&mut self, page: Player, progress: Progress) -> SharedProfile {
        self.ask(page, SharedProfile { progress, ..Default::default() }).unwrap()
    }

    pub fn upload(&mut self, page: Player, island: IslandId, file: Vec<u8>) -> Result<Done, Why> {
        let copy = KeepCopy { island, name: "Otter Cove".into(), side: 128, picture_bytes: 0, minded: None };
        self.ask_with(page, copy, file).map(|(done, _)| done)
    }

    pub fn holdings(&mut self, page: Player) -> Holdings {
        self.ask(page, MyCopies {}).unwrap()
    }

    pub fn latest_files(&mut self, page: Player) -> Vec<Vec<u8>> {
        let fetch = self.holdings(page).latest.into_iter().map(|kept| FetchCopy { copy: kept.copy, picture: false });
        fetch.map(|errand| self.ask_with(page, errand, Vec::new()).unwrap().1).collect()
    }

    /// `isles-keeper admin` with these arguments, and [`PASSWORD`] on its standard input.
    pub fn shell(&self, arguments: &[&str]) -> Result<String, String> {
        #[derive(Parser)]
        struct Line {
            #[command(subcommand)]
            verb: Verb,
        }
        let (verb, mut printed) = (Line::parse_from([&["admin"], arguments].concat()).verb, Vec::new());
        shell::run(self.data.path(), verb, &mut PASSWORD.as_bytes(), &mut printed)?;
        Ok(String::from_utf8(printed).unwrap().trim_end().to_owned())
    }

    pub fn console(&self) -> Console {
        let mut console = Console { address: self.keeper().admin_address(), cookie: String::new() };
        let link = self.keeper().admin_link();
        let entered = console.get(&link[link.find("/enter").unwrap()..]);
        console.cookie = entered.header("set-cookie").unwrap().split(';').next().unwrap().to_owned();
        console
    }
}

/// The admin's browser.
pub struct Console {
    pub address: SocketAddr,
    pub cookie: String,
}

impl Console {
    pub fn request(&self, line: &str, host: &str, origin: Option<&str>, form: &str) -> Answer {
        let origin = origin.map(|origin| format!("origin: {origin}\r\n")).unwrap_or_default();
        let head = format!("host: {host}\r\n{origin}cookie: {}\r\ncontent-length: {}", self.cookie, form.len());
        send(self.address, format!("{line} HTTP/1.1\r\n{head}\r\nconnection: close\r\n\r\n{form}").as_bytes())
    }

    pub fn get(&self, path: &str) -> Answer {
        self.request(&format!("GET {path}"), &self.address.to_string(), None, "")
    }

    pub fn page(&self, path: &str) -> String {
        String::from_utf8(self.get(path).body()).unwrap()
    }

    /// Sends a form, and gives the page that it leads to.
    pub fn submit(&self, path: &str, fields: &[(&str, &str)]) -> String {
        let (form, host) =
            (form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish(), self.address.to_string());
        let answer = self.request(&format!("POST {path}"), &host, Some(&format!("http://{host}")), &form);
        self.page(answer.header("location").expect("a form leads on"))
    }

    /// A form on a player's page, which must be taken.
    pub fn act_on(&self, player: PlayerId, deed: &str, fields: &[(&str, &str)]) {
        let page = self.submit(&format!("/player/{deed}"), &[&[("player", &*player.to_string())], fields].concat());
        assert!(page.contains("role=\"status\""), "{page}");
    }
}
