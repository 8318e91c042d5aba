//! Scenarios that start beside the thing tested, aim at cells, and look at the island afterwards.

use chromiumoxide::cdp::browser_protocol::input::{DispatchMouseEventParams, DispatchMouseEventType, MouseButton};
use glam::{IVec3, Vec2, Vec3};
use isles_browser_tests::{Device, Game, Home, Page, Player, Point, until};
use isles_catalog::{BlockId, Cell};
use isles_features::{animals, vehicles};
use isles_island::creatures::Course;
use isles_island::fleet::Motion;
use isles_island::{Island, edits, file};
use isles_render::Camera;
use isles_terrain::{Kind, Size};
use isles_voxels::Grid;
use isles_wire::{IslandId, PlayerId};
use serde::de::DeserializeOwned;

/// Where the owner's feet are on a Cozy Flat Land, facing +z.
pub const START: IVec3 = IVec3::new(64, 23, 64);

/// What an owner and a guest hold, so that each role is played by mouse and by touch.
pub const EACH_WAY_ROUND: [(Device, Device); 2] =
    [(Device::COMPUTER, Device::TABLET), (Device::TABLET, Device::COMPUTER)];

pub fn new_island(kind: Kind) -> Island {
    let (id, owner) = (IslandId([7; 16]), PlayerId([1; 16]));
    file::make(isles_play::rules(), &file::Plan { id, owner, name: "The Lawn".into(), kind, size: Size::Cozy, seed: 1 })
}

/// Flat Land with no animals or vehicles and nothing growing near the start, and then these cells, counted from the start.
pub fn lawn(cells: &[([i32; 3], Cell)]) -> Island {
    let mut island = new_island(Kind::Flat);
    let span = || -14..=14;
    let above = span().flat_map(|x| span().flat_map(move |z| (0..14).map(move |y| ([x, y, z], Cell::AIR))));
    let all: Vec<_> = above.chain(cells.iter().copied()).map(|(at, cell)| (START + IVec3::from(at), cell)).collect();
    edits::follow_on(&mut island, &all);
    island.rows::<Course>().to_vec().into_iter().for_each(|(id, _)| animals::remove(&mut island, id));
    island.rows::<Motion>().to_vec().into_iter().for_each(|(id, _)| vehicles::remove(&mut island, id));
    island
}

pub fn lawn_with(cells: &[([i32; 3], Cell)]) -> Vec<u8> {
    file::save(&lawn(cells))
}

pub fn on_a_lawn(home: &Home, device: Device, cells: &[([i32; 3], Cell)]) -> Page {
    hosting(home, device, &lawn(cells))
}

pub fn hosting(home: &Home, device: Device, island: &Island) -> Page {
    hosting_at(&home.url(), device, island)
}

pub fn hosting_at(url: &str, device: Device, island: &Island) -> Page {
    let page = Page::open(url, device);
    page.press("My islands");
    page.open_file(&file::save(island));
    page.arrives_as("host");
    page
}

/// What a page that has opened this file gives as its `cells_hash`.
pub fn built_hash(bytes: &[u8]) -> String {
    let island = file::open(isles_play::rules(), bytes).unwrap();
    format!("{:016x}", island.grid().hash_as(isles_features::treasures::left_out))
}

pub fn filled(low: [i32; 3], high: [i32; 3], block: BlockId) -> Vec<([i32; 3], Cell)> {
    let span = |axis: usize| low[axis]..=high[axis];
    span(0).flat_map(|x| span(1).flat_map(move |y| span(2).map(move |z| ([x, y, z], Cell::of(block))))).collect()
}

pub fn has_in_basket(page: &Page, thing: &str, count: u32) {
    page.press("Basket");
    page.finds_that(&format!(
        "[...document.querySelectorAll('.toy')].find((one) => one.lastChild.innerText == {thing:?})?.querySelector('b').innerText == '{count}'"
    ));
    page.press("Close");
}

pub fn count(grid: &Grid, block: BlockId) -> usize {
    grid.cells().iter().filter(|cell| cell.block() == block).count()
}

pub fn has_bubble(words: &str) -> String {
    format!("[...document.querySelectorAll('.bubble')].some((bubble) => bubble.innerText == '{words}')")
}

pub fn flips_rule(owner: &Page, rule: &str) {
    owner.press("Menu");
    owner.press("Island rules");
    owner.tap(owner.find("switch", rule));
}

pub fn keys_in(page: &Page, digits: &str, last_button: &str) {
    page.window_is(Some("Passcode"));
    digits.chars().for_each(|digit| page.press(&digit.to_string()));
    page.press(last_button);
}

pub trait Looking {
    fn read<T: DeserializeOwned>(&self, expression: &str) -> T;
    /// Waits until a JavaScript expression is true.
    fn finds_that(&self, expression: &str);
    /// Does something, and waits until the page itself has seen an expression true, however briefly.
    fn catches(&self, expression: &str, act: impl FnOnce());
    /// From My islands.
    fn open_file(&self, bytes: &[u8]);
    /// The hosted island, by way of its file.
    fn island(&self) -> Island;
    /// Where a point, counted from the start cell's corner, is on the screen once the camera is at rest.
    fn pixel(&self, point: Vec3) -> Point;
    /// The same, with the camera wherever it is.
    fn pixel_now(&self, point: Vec3) -> Point;
    /// The middle of a cell's top.
    fn top_of(&self, cell: [i32; 3]) -> Point;
    /// Does something, and waits until it has changed the cells. Gives their new hash.
    fn changes_cells(&self, act: impl FnOnce()) -> String;
    fn mouse(&self, button: MouseButton, is_down: bool, at: Point);
    fn feet(&self) -> Vec3;
    /// Whether a HUD button is hidden, disabled, normal or active.
    fn button_is(&self, name: &str, state: &str);
    fn window_is(&self, title: Option<&str>);
    /// Puts these words in place of whatever the focused field holds.
    fn retype(&self, text: &str);
    fn take_toy(&self, tab: &str, toy: &str);
    /// Opens Talk with the caret in its field: by its key at a computer, and else by two taps.
    fn start_typing(&self, device: Device);
}

impl Looking for Page {
    #[track_caller]
    fn read<T: DeserializeOwned>(&self, expression: &str) -> T {
        serde_json::from_value(self.evaluate(expression).unwrap()).unwrap()
    }

    #[track_caller]
    fn finds_that(&self, expression: &str) {
        until(expression, || {
            self.assert_no_errors();
            self.evaluate(expression).and_then(|value| (value == true).then_some(()).ok_or(value.to_string()))
        });
        self.note_screen();
    }

    #[track_caller]
    fn catches(&self, expression: &str, act: impl FnOnce()) {
        let watch = format!("window.caught = false, window.watch = setInterval(() => caught ||= ({expression}), 20)");
        self.evaluate(&watch).unwrap();
        act();
        self.finds_that(&format!("(caught || ({expression})) && !clearInterval(watch)"));
    }

    fn open_file(&self, bytes: &[u8]) {
        self.choose_file("island.isle", bytes, || self.press("Open a file"));
        self.finds_that("isles.inspect().screen == 'island' || !!document.querySelector('[role=alertdialog]')");
    }

    fn island(&self) -> Island {
        self.press("Menu");
        let (_, bytes) = self.download(|| self.press("Save to a file"));
        self.press("Keep playing");
        file::open(isles_play::rules(), &bytes).unwrap()
    }

    fn pixel(&self, point: Vec3) -> Point {
        self.comes_to_rest();
        self.pixel_now(point)
    }

    fn pixel_now(&self, point: Vec3) -> Point {
        let (seen, size): (_, Vec2) = (self.inspect(), self.read("[innerWidth, innerHeight]"));
        let camera = Camera::new(seen.camera.into(), seen.camera_target.into());
        let at = camera.project(START.as_vec3() + point, size).unwrap();
        Point { x: at.x.into(), y: at.y.into() }
    }

    fn top_of(&self, cell: [i32; 3]) -> Point {
        self.pixel(IVec3::from(cell).as_vec3() + Vec3::new(0.5, 1.0, 0.5))
    }

    #[track_caller]
    fn changes_cells(&self, act: impl FnOnce()) -> String {
        let before = self.inspect().cells_hash;
        act();
        self.wait_for("the cells to change", |seen| seen.cells_hash != before).cells_hash.unwrap()
    }

    fn mouse(&self, button: MouseButton, is_down: bool, at: Point) {
        let kind = if is_down { DispatchMouseEventType::MousePressed } else { DispatchMouseEventType::MouseReleased };
        let event = DispatchMouseEventParams::new(kind, at.x, at.y);
        self.command(DispatchMouseEventParams { button: Some(button), click_count: Some(1), ..event });
    }

    fn feet(&self) -> Vec3 {
        self.inspect().position.unwrap().into()
    }

    #[track_caller]
    fn button_is(&self, name: &str, state: &str) {
        self.finds_that(&format!(
            "((b) => !b || getComputedStyle(b).visibility == 'hidden' ? 'hidden' : b.ariaDisabled == 'true' ? 'disabled'
                : b.ariaPressed == 'true' ? 'active' : 'normal')(document.querySelector('nav [aria-label={name:?}]')) == {state:?}"
        ));
    }

    #[track_caller]
    fn window_is(&self, title: Option<&str>) {
        self.finds_that(&format!(
            "(document.querySelector('[role=dialog]')?.ariaLabel ?? '') == {:?}",
            title.unwrap_or("")
        ));
    }

    fn take_toy(&self, tab: &str, toy: &str) {
        self.press("Toy box");
        self.tap(self.find("tab", tab));
        self.press(toy);
        self.button_is(toy, "active");
    }

    fn start_typing(&self, device: Device) {
        if device.touch {
            self.press("Talk");
            self.tap(self.find("textbox", "What to say"));
        } else {
            self.press_key("KeyT");
        }
    }

    fn retype(&self, text: &str) {
        self.finds_that("document.activeElement.tagName == 'INPUT'");
        self.press_key("End");
        (0..self.read::<usize>("document.activeElement.value.length")).for_each(|_| self.press_key("Backspace"));
        self.type_text(text);
    }
}
