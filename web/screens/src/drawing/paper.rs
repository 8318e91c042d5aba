//! The paper on a board, and the pen that a pointer or the arrow keys move over it.

use isles_art::drawings;
use isles_art::sound::Sound;
use isles_features::drawing::{Draw, MOST_DOTS};
use isles_profile::drawing::{Brush, Colour, Dot, Drawing, HEIGHT, WIDTH};
use isles_ui::signals::*;
use isles_ui::{El, el, t};
use web_sys::{HtmlElement, PointerEvent};

use crate::page::{Page, canvas};

const MOST_UNDOS: usize = 30;
const ARROWS: [(&str, [i32; 2]); 4] =
    [("ArrowLeft", [-1, 0]), ("ArrowRight", [1, 0]), ("ArrowUp", [0, -1]), ("ArrowDown", [0, 1])];
/// The pointer that a line is put down to while the space bar draws it.
const KEYBOARD: i32 = i32::MIN;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    Brush(Brush),
    Fill,
}

/// One that is still being drawn.
#[derive(Clone)]
struct Line {
    pointer: i32,
    before: Drawing,
    /// The last dot that has been sent, and then those that have not.
    dots: Vec<Dot>,
}

#[derive(Clone, Copy)]
pub(super) struct Paper {
    page: &'static Page,
    drawing: ReadSignal<Drawing>,
    sheet: Signal<Option<HtmlElement>>,
    pub colour: Signal<Colour>,
    pub tool: Signal<Tool>,
    line: Signal<Option<Line>>,
    /// Before and after each of this player's changes, the latest last.
    history: Signal<Vec<(Drawing, Drawing)>>,
    /// Where the arrow keys have brought the pen, and which of them are down.
    pen: Signal<Option<Dot>>,
    arrows: Signal<[bool; 4]>,
}

impl Paper {
    pub fn new(page: &'static Page, drawing: ReadSignal<Drawing>) -> Paper {
        let paper = Paper {
            page,
            drawing,
            sheet: create_signal(None),
            colour: create_signal(Colour(2)),
            tool: create_signal(Tool::Brush(Brush::Medium)),
            line: create_signal(None),
            history: create_signal(Vec::new()),
            pen: create_signal(None),
            arrows: create_signal([false; 4]),
        };
        create_effect(on(page.ticked, move || {
            ARROWS.iter().zip(paper.arrows.get()).filter(|(_, is_down)| *is_down).for_each(|(it, _)| paper.nudge(it.1));
            paper.send_dots();
        }));
        paper
    }

    pub fn view(self) -> El {
        let sheet = el("canvas", "paper").attr("role", "img").named(t("The drawing")).attr("tabindex", "-1");
        self.sheet.set(Some(sheet.node()));
        let [shown, pressed, moved] = [(); 3].map(|()| sheet.node());
        create_effect(move || _ = canvas::show(&drawings::image(&self.drawing.get_clone(), 1), &shown));
        let sheet = sheet
            .under_the_pads_finger()
            .on("pointerdown", move |event: PointerEvent| {
                if event.button() == 0 {
                    _ = pressed.set_pointer_capture(event.pointer_id());
                    self.pen.set(None);
                    self.press(event.pointer_id(), dot_under(&event, &pressed));
                }
            })
            .on("pointermove", move |event: PointerEvent| self.drag(event.pointer_id(), dot_under(&event, &moved)))
            .on("lostpointercapture", move |event: PointerEvent| self.lift(event.pointer_id()));
        let place =
            move || Some(self.pen.get().map_or("display:none".to_owned(), |Dot(x, y)| format!("--x:{x};--y:{y}")));
        let hint = el("p", "pen-keys").text(t("Arrows move · Space draws · C colour · 1–4 brush · Z undo"));
        el("div", "sheet").child(sheet).child(el("span", "pen").attr_with("style", place)).child(hint)
    }

    /// Says whether it has taken the key.
    pub fn steer(self, code: &str, is_down: bool) -> bool {
        match (ARROWS.iter().position(|(key, _)| *key == code), self.pen.get()) {
            (Some(way), _) => {
                // Or the space bar would press whichever button was used last.
                _ = self.sheet.with(|sheet| sheet.as_ref().map(HtmlElement::focus));
                self.arrows.update(|held| held[way] = is_down);
                self.nudge(if is_down { ARROWS[way].1 } else { [0, 0] });
            }
            (None, Some(pen)) if code == "Space" && is_down => self.press(KEYBOARD, pen),
            (None, Some(_)) if code == "Space" => self.lift(KEYBOARD),
            _ => return false,
        }
        true
    }

    /// A question may have come first, and the window may have closed while it was being answered.
    pub fn start_afresh(self, change: &Draw, sound: Sound) {
        if self.drawing.is_alive() {
            self.at_one_go(change);
            self.page.audio.play(sound);
        }
    }

    fn at_one_go(self, change: &Draw) {
        let before = self.drawing.get_clone();
        self.page.send(change);
        self.remember(before);
    }

    pub fn can_undo(self) -> bool {
        self.history.with(|history| !history.is_empty())
    }

    pub fn undo(self) {
        if let Some((before, after)) = self.history.update(Vec::pop) {
            let mut drawing = self.drawing.get_clone();
            drawing.take_back(&before, &after);
            self.page.send(&Draw::PutBack(drawing.to_text()));
            self.page.audio.play(Sound::Swish);
        }
    }

    fn nudge(self, [across, down]: [i32; 2]) {
        let from = self.pen.get().unwrap_or(Dot(WIDTH as u8 / 2, HEIGHT as u8 / 2));
        let to = from.moved(across, down).unwrap_or(from);
        self.pen.set(Some(to));
        self.drag(KEYBOARD, to);
    }

    /// A second finger, or the side of a hand, draws nothing.
    fn press(self, pointer: i32, dot: Dot) {
        let colour = self.colour.get();
        match self.tool.get() {
            _ if self.line.with(Option::is_some) => {}
            Tool::Fill => {
                self.at_one_go(&Draw::Fill(dot, colour));
                self.page.audio.play(Sound::Gurgle);
            }
            Tool::Brush(brush) => {
                self.line.set(Some(Line { pointer, before: self.drawing.get_clone(), dots: vec![dot] }));
                self.page.send(&Draw::Line { dots: vec![dot], brush, colour, carries_on: false });
                self.page.audio.play_at(Sound::Paint, 0.7, 0.8 + f32::from(colour.0) * 0.04);
            }
        }
    }

    fn drag(self, pointer: i32, dot: Dot) {
        self.line.update(|line| {
            if let Some(line) = line.as_mut().filter(|line| line.pointer == pointer && line.dots.last() != Some(&dot)) {
                line.dots.truncate(MOST_DOTS - 1);
                line.dots.push(dot);
            }
        });
    }

    fn lift(self, pointer: i32) {
        if self.line.with(|line| line.as_ref().is_some_and(|line| line.pointer == pointer)) {
            self.send_dots();
            self.line.take().into_iter().for_each(|line| self.remember(line.before));
        }
    }

    fn send_dots(self) {
        let dots = self.line.update(|line| {
            let dots = &mut line.as_mut().filter(|line| line.dots.len() > 1)?.dots;
            let last = dots[dots.len() - 1];
            Some(std::mem::replace(dots, vec![last]))
        });
        if let (Some(dots), Tool::Brush(brush)) = (dots, self.tool.get()) {
            self.page.send(&Draw::Line { dots, brush, colour: self.colour.get(), carries_on: true });
            self.page.audio.play_at(Sound::Step, 0.6, 2.0);
        }
    }

    fn remember(self, before: Drawing) {
        let after = self.drawing.get_clone();
        if after != before {
            self.history.update(|history| {
                history.drain(..history.len().saturating_sub(MOST_UNDOS - 1));
                history.push((before, after));
            });
        }
    }
}

/// Or the nearest one, for a pointer that has run off the paper.
fn dot_under(event: &PointerEvent, paper: &HtmlElement) -> Dot {
    let bounds = paper.get_bounding_client_rect();
    let along = |pixels: f64, whole: f64, dots: usize| ((pixels / whole * dots as f64) as u8).min(dots as u8 - 1);
    let (x, y) = (f64::from(event.client_x()) - bounds.left(), f64::from(event.client_y()) - bounds.top());
    Dot(along(x, bounds.width(), WIDTH), along(y, bounds.height(), HEIGHT))
}
