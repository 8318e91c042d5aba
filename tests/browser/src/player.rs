//! What can be done in any browser.

use std::cell::Cell;
use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};

use serde::Deserialize;
use serde_json::Value;

use crate::home::checkout;
use crate::until;

/// CSS pixels from the top left of the window.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// What [`Player::find`] last found, so that a tap there can follow it if it moves.
pub struct Sighting {
    role: String,
    name: String,
    at: Point,
}

/// What `window.isles.inspect()` gives.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    pub screen: String,
    pub code: Option<String>,
    pub role: Option<String>,
    pub link: Option<String>,
    pub players: u32,
    /// Without the shells and star pieces, which come by themselves.
    #[serde(rename = "builtHash")]
    pub cells_hash: Option<String>,
    pub position: Option<[f32; 3]>,
    pub friends: Vec<Friend>,
    /// Whether all that has been built, earned and chosen is in storage.
    pub saved: bool,
    /// Whether the keeper has all of that, and this page all that the keeper has.
    pub in_step: bool,
    /// Whether the keeper knows who takes over from this page.
    pub has_heir: bool,
    /// Commands that might not outlast the host.
    pub unconfirmed: Option<usize>,
    pub blocks_placed: u64,
    /// How many animals and pets this player has ever petted.
    pub petted: u64,
    pub beasts: Vec<Beast>,
    pub vehicles: Vec<Craft>,
    pub username: Option<String>,
    pub name: String,
    /// On the island, where a second player of one name has a number after it.
    pub shown_name: String,
    pub frames: u64,
    pub ticks: u64,
    pub camera: [f32; 3],
    pub camera_target: [f32; 3],
    /// Whether the player and the camera have come to rest, so that a pixel will still show the same cell.
    pub is_steady: bool,
}

/// Another player, where this page draws them.
#[derive(Clone, Debug, Deserialize)]
pub struct Friend {
    pub name: String,
    pub position: [f32; 3],
}

/// An animal or a pet, where this page draws it.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Beast {
    pub kind: String,
    pub position: [f32; 3],
    pub act: String,
    pub is_delighted: bool,
    /// How it goes along with a player, if it does.
    pub with: Option<String>,
}

/// A vehicle or a ride, where this page draws it.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Craft {
    pub kind: String,
    pub position: [f32; 3],
    pub yaw: f32,
    pub speed: f32,
    pub has_robot: bool,
    pub riders: Vec<Rider>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Rider {
    pub name: String,
    pub position: [f32; 3],
    pub pose: String,
}

/// Gives the middle of `this`, or says why a finger could not press it there.
pub(crate) const REACH: &str = "function () {
    if (this.disabled || this.ariaDisabled === 'true') return 'it is disabled';
    const moves = (animation) => animation.playState === 'running' && animation.effect.target?.contains(this)
        && animation.effect.getComputedTiming().endTime !== Infinity;
    if (document.getAnimations().some(moves)) return 'it is still moving';
    this.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    const box = this.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
    const top = document.elementFromPoint(x, y);
    const reached = this.contains(top) || [...this.labels ?? []].some((label) => label.contains(top));
    if (reached) window.found = this;
    return reached ? { x, y } : `it is under ${top?.outerHTML.slice(0, 200)}`;
}";

pub(crate) fn reached(answer: Value) -> Result<Point, String> {
    Point::deserialize(&answer).map_err(|_| answer.to_string())
}

pub(crate) fn is_called(found: &str, wanted: &str) -> bool {
    wanted.strip_suffix('*').map_or(found.trim() == wanted, |start| found.trim().starts_with(start))
}

pub trait Player {
    /// The value of a JavaScript expression. Use it to look, never to act.
    fn evaluate(&self, expression: &str) -> Result<Value, String>;

    /// Where to press the thing with this role and accessible name, or why it cannot be pressed yet.
    /// A name that ends in `*` stands for any that starts so.
    fn locate(&self, role: &str, name: &str) -> Result<Point, String>;

    /// A click or a tap, whichever the device has, on whatever is there at that moment.
    fn tap_blindly(&self, at: Point);

    fn sighting(&self) -> &Cell<Option<Sighting>>;

    /// `code` is the key's position, as in `KeyW` or `Enter`.
    fn key_down(&self, code: &str);

    fn key_up(&self, code: &str);

    /// Types into whatever has the focus.
    fn type_text(&self, text: &str);

    fn go_to(&self, url: &str);

    /// A PNG.
    fn screenshot(&self) -> Option<Vec<u8>>;

    /// Fails the test if the page has thrown or logged an error.
    fn assert_no_errors(&self);

    /// Hears that a test has found what it was looking for on the screen.
    fn note_screen(&self) {}

    /// Walks forward until `is_far_enough`.
    fn walk_until(&self, is_far_enough: &dyn Fn(&Inspection) -> bool) {
        self.key_down("KeyW");
        self.wait_for("the walk to get somewhere", is_far_enough);
        self.key_up("KeyW");
    }

    fn press_key(&self, code: &str) {
        self.key_down(code);
        self.key_up(code);
    }

    #[track_caller]
    fn find(&self, role: &str, name: &str) -> Point {
        let at = until(&format!("the {role} {name:?}"), || {
            self.assert_no_errors();
            self.locate(role, name)
        });
        self.note_screen();
        self.sighting().set(Some(Sighting { role: role.into(), name: name.into(), at }));
        at
    }

    /// A click or a tap. One at what has just been found lands on that very thing, once, and on nothing else.
    #[track_caller]
    fn tap(&self, at: Point) {
        let Some(Sighting { role, name, .. }) = self.sighting().take().filter(|sighting| sighting.at == at) else {
            // Chromium moves a touch that only comes near the guard onto it.
            let is_guarded = format!(
                "((it) => it?.width > 0 && Math.hypot(it.x + it.width / 2 - {}, it.y + it.height / 2 - {}) < it.width)(
                    document.querySelector('.echo-guard')?.getBoundingClientRect())",
                at.x, at.y
            );
            until("a tap there not to count as the second of a double tap", || {
                (self.evaluate(&is_guarded)? != true).then_some(()).ok_or("it still would".into())
            });
            return self.tap_blindly(at);
        };
        let mut first_aim = Some(at);
        until(&format!("a tap to land on the {role} {name:?}"), || {
            let at = first_aim.take().map_or_else(|| self.locate(&role, &name), Ok)?;
            self.evaluate("void (window.aim = { element: found })")?;
            self.tap_blindly(at);
            // A tap that landed may have led to another document, which has no aim.
            let missed = self.evaluate("[window.aim?.missed, window.aim = null][0]");
            (missed != Ok(true.into())).then_some(()).ok_or("it keeps moving".into())
        });
    }

    #[track_caller]
    fn press(&self, button: &str) {
        self.tap(self.find("button", button));
    }

    /// Waits until these words are on the screen, or have been in a passing notice since the last press.
    #[track_caller]
    fn sees(&self, words: &str) {
        let look = format!(
            "((words, text) => notices.splice(0, notices.findLastIndex((it) => it.includes(words)) + 1).length > 0
                || text.includes(words) || text)({}, document.body.innerText)",
            Value::from(words)
        );
        until(&format!("the words {words:?}"), || {
            self.assert_no_errors();
            let seen = self.evaluate(&look)?;
            (seen == true).then_some(()).ok_or(seen.to_string())
        });
        self.note_screen();
    }

    #[track_caller]
    fn wait_for(&self, what: &str, is_so: impl Fn(&Inspection) -> bool) -> Inspection {
        until(what, || {
            self.assert_no_errors();
            let answer = self.evaluate("window.isles.inspect()")?;
            let seen = Inspection::deserialize(&answer).map_err(|error| format!("{error} in {answer}"))?;
            if is_so(&seen) { Ok(seen) } else { Err(answer.to_string()) }
        })
    }

    #[track_caller]
    fn inspect(&self) -> Inspection {
        self.wait_for("the game to start", |_| true)
    }

    /// Aim at the island only after this.
    #[track_caller]
    fn comes_to_rest(&self) -> Inspection {
        self.wait_for("the player and the camera to come to rest", |seen| seen.is_steady)
    }

    /// A point given as fractions of the window's width and height.
    fn point_at(&self, across: f64, down: f64) -> Point {
        let point = format!("({{ x: innerWidth * {across}, y: innerHeight * {down} }})");
        until("the window's size", || self.evaluate(&point).and_then(reached))
    }
}

/// Ends a player's part in a test: with a screenshot if it is failing, and else with a last look for errors.
pub(crate) fn bow_out(player: &impl Player) {
    static TAKEN: AtomicU32 = AtomicU32::new(0);
    if !std::thread::panicking() {
        return player.assert_no_errors();
    }
    let test = std::thread::current().name().unwrap_or("test").replace("::", "-");
    let folder: PathBuf = checkout().join("target/screenshots");
    let file = folder.join(format!("{test}-{}.png", TAKEN.fetch_add(1, Ordering::Relaxed)));
    if player.screenshot().is_some_and(|png| fs::create_dir_all(folder).and_then(|()| fs::write(&file, png)).is_ok()) {
        eprintln!("What a player saw: {}", file.display());
    }
}
