//! The steps that most scenarios are made of.

use crate::{Inspection, Player};

/// In cells: more than standing about could account for.
const A_WALK: f32 = 1.5;
/// In cells: how near to a standing player's own position a friend must draw them.
const SAME_PLACE: f32 = 0.25;

fn apart([x, _, z]: [f32; 3], [other_x, _, other_z]: [f32; 3]) -> f32 {
    (x - other_x).hypot(z - other_z)
}

pub trait Game: Player + Sized {
    /// From the title screen: a small, flat one.
    fn make_island(&self) {
        self.plan_island();
        self.press("Make it");
        self.arrives_as("host");
    }

    /// All of [`Game::make_island`] but the last press.
    fn plan_island(&self) {
        self.press("Make an island");
        self.tap(self.find("radio", "Flat Land"));
        self.tap(self.find("radio", "Cozy"));
    }

    fn code(&self) -> String {
        self.wait_for("a code", |seen| seen.code.is_some()).code.unwrap_or_default()
    }

    /// From the title screen. It does not wait for the answer.
    fn try_code(&self, code: &str) {
        self.press("Visit a friend");
        code.chars().for_each(|digit| self.press(&digit.to_string()));
        self.press("Go");
    }

    fn visit(&self, host: &impl Game) {
        self.try_code(&host.code());
        self.arrives_as("guest");
    }

    /// From the title screen, when there is only one.
    fn reopen_island(&self) {
        self.press("My islands");
        self.press("Play *");
        self.arrives_as("host");
    }

    #[track_caller]
    fn arrives_as(&self, role: &str) -> Inspection {
        self.wait_for("an island", |seen| seen.screen == "island" && seen.role.as_deref() == Some(role))
    }

    #[track_caller]
    fn is_linked(&self, link: &str) {
        self.wait_for(&format!("a {link} link"), |seen| seen.link.as_deref() == Some(link));
    }

    /// Puts a block on the ground, `across` the window from its left. Returns the hash of the cells with it.
    fn build(&self, across: f64) -> String {
        let before = self.comes_to_rest();
        self.tap(self.point_at(across, 0.55));
        let is_built = |seen: &Inspection| seen.cells_hash != before.cells_hash && seen.frames > before.frames;
        let seen = self.wait_for("a block to be built and drawn", |seen| is_built(seen) || seen.petted > before.petted);
        // An animal that has wandered into the way gets the tap.
        if is_built(&seen) { seen.cells_hash.expect("an island") } else { self.build(across + (across - 0.5) / 2.0) }
    }

    /// Nothing can be built where someone stands, and a walk ends wherever it does. Facing +z, +x is to the left.
    fn build_clear_of_friend(&self) -> String {
        let seen = self.inspect();
        let is_on_the_left = seen.friends[0].position[0] > seen.position.expect("a position")[0];
        self.build(if is_on_the_left { 0.62 } else { 0.38 })
    }

    #[track_caller]
    fn has_cells(&self, hash: &str) {
        self.wait_for(&format!("cells that hash to {hash}"), |seen| seen.cells_hash.as_deref() == Some(hash));
    }

    /// Walks a little, and waits until the friend draws this player where they have stopped.
    fn walk_in_sight_of(&self, friend: &impl Game) {
        let start = self.inspect().position.expect("a position");
        self.walk_until(&|seen| seen.position.is_some_and(|now| apart(now, start) > A_WALK));
        crate::until("the friend to see the walk", || {
            let (here, drawn) = (self.inspect().position.expect("a position"), friend.inspect().friends);
            let is_seen = apart(here, start) > A_WALK && drawn.iter().any(|one| apart(one.position, here) < SAME_PLACE);
            is_seen.then_some(()).ok_or(format!("from {start:?} to {here:?}, but the friend sees {drawn:?}"))
        });
    }

    /// Each walks and builds, and the other sees it. Returns the hash of the cells that both end with.
    fn play_with(&self, friend: &impl Game) -> String {
        self.walk_in_sight_of(friend);
        friend.has_cells(&self.build_clear_of_friend());
        friend.walk_in_sight_of(self);
        let cells = friend.build_clear_of_friend();
        self.has_cells(&cells);
        crate::until("both to hold the very same cells", || {
            let hashes = [self.evaluate("isles.inspect().cellsHash")?, friend.evaluate("isles.inspect().cellsHash")?];
            (hashes[0].is_string() && hashes[0] == hashes[1]).then_some(()).ok_or(format!("{hashes:?}"))
        });
        cells
    }

    /// Waits until the page has loaded afresh as this login, or as nobody.
    #[track_caller]
    fn is_logged_in_as(&self, username: Option<&str>) -> Inspection {
        self.wait_for(&format!("to be {username:?}"), |seen| {
            seen.username.as_deref() == username && (seen.in_step || username.is_none())
        })
    }

    fn is_backed_up(&self) {
        self.wait_for("a backup", |seen| seen.saved && seen.in_step);
    }

    /// From an island to the title screen.
    fn leave(&self) {
        self.press("Menu");
        self.press("Leave island");
        self.wait_for("the title", |seen| seen.screen == "title");
    }

    fn fill_in(&self, field: &str, text: &str) {
        self.tap(self.find("textbox", field));
        self.type_text(text);
    }

    fn is_saved(&self) {
        self.wait_for("a save", |seen| seen.saved);
    }
}

impl<P: Player> Game for P {}
