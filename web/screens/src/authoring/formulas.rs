//! Conditions and values, by pickers or as text.

use std::cell::RefCell;
use std::rc::Rc;

use isles_ui::widgets::{card, emoji, emoji_button};
use isles_ui::{El, el, t};
use isles_worlds::check::{Fault, Site};
use isles_worlds::formula::{Formula, Operator};
use isles_worlds::{Effect, Kind, Manifest, Piece, VariableId, limits};

use super::controls::{Choice, adder, any_number, choice, lines, note};
use super::rows::{COMPARISONS, Change, Row, Rows, is_yes_or_no};
use super::{Editor, words};

fn formula_mut(piece: &mut Piece, site: Site) -> Option<&mut String> {
    match site {
        Site::OnlyIf(_, step) => Some(&mut piece.steps.get_mut(step)?.only_if),
        Site::Step(_, step) => match &mut piece.steps.get_mut(step)?.effect {
            Effect::Set { to, .. } => Some(to),
            _ => None,
        },
        _ => Some(&mut piece.condition),
    }
}

/// All that a formula can ask about.
fn things(world: &Manifest) -> Vec<Formula> {
    let mut things = vec![Formula::Players];
    things.extend(world.variables.iter().map(|it| Formula::Variable(it.id)));
    things.extend(world.items.iter().flat_map(|it| [Formula::Has(it.id), Formula::Count(it.id)]));
    things.extend(world.pieces().filter_map(|(_, piece)| match piece.kind {
        Kind::Sign { .. } => Some(Formula::Read(piece.id)),
        Kind::Zone { .. } => Some(Formula::Inside(piece.id)),
        Kind::Door { .. } | Kind::Lamp { .. } | Kind::Pickup { .. } => Some(Formula::On(piece.id)),
        Kind::Button | Kind::Gate { .. } => None,
    }));
    things
}

/// One formula of the draft.
#[derive(Clone, Copy)]
pub struct Slot {
    pub editor: &'static Editor,
    pub site: Site,
}

impl Slot {
    fn text(self) -> String {
        let piece = super::workshop::piece_of(self.site);
        let mut piece = self.editor.world.with(|world| world.piece(piece?).map(|it| it.1.clone()));
        piece.as_mut().and_then(|piece| formula_mut(piece, self.site)).cloned().unwrap_or_default()
    }

    fn set(self, text: &str) {
        let write = |piece: &mut Piece| formula_mut(piece, self.site).into_iter().for_each(|it| *it = text.to_owned());
        super::workshop::piece_of(self.site).into_iter().for_each(|id| _ = self.editor.change_piece(id, &write));
    }

    fn change_rows(self, change: &dyn Fn(&mut Rows)) {
        let world = self.editor.world();
        if let Some(mut rows) = Rows::read(&self.text(), &world) {
            change(&mut rows);
            self.set(&rows.write(&world));
        }
    }

    fn reshape_rows(self, change: &dyn Fn(&mut Rows)) {
        self.change_rows(change);
        self.editor.redraw();
    }

    fn thing_choices(self, chosen: Option<&Formula>, then: Rc<dyn Fn(Formula)>) -> Vec<Choice> {
        let world = self.editor.world();
        let offer = |thing: Formula| {
            let ((picture, name), then) = (words::of_thing(&thing, &world), Rc::clone(&then));
            choice(&picture, &name, chosen == Some(&thing), move || then(thing.clone()))
        };
        things(&world).into_iter().map(offer).collect()
    }

    pub fn add_a_check(self) {
        let add = move |thing: Formula| self.reshape_rows(&|it| it.rows.push(Row::about(thing.clone())));
        self.editor.choose(t("What to check"), self.thing_choices(None, Rc::new(add)));
    }

    pub fn condition(self) -> El {
        let read = Rows::read(&self.text(), &self.editor.world());
        let Some(Rows { rows, is_any }) = read.filter(|_| !self.is_typed()) else { return self.as_text() };
        let mut view =
            el("div", "formula").children(rows.is_empty().then(|| note(t("Always, until you add a check."))));
        for (place, row) in rows.iter().enumerate() {
            let joint = |picture, name, any| {
                choice(picture, name, is_any == any, move || self.reshape_rows(&|it| it.is_any = any))
            };
            let joints = || vec![joint("🤝", t("and"), false), joint("🔀", t("or"), true)];
            view = view
                .children((place > 0).then(|| self.editor.picker(t("All, or any"), joints()).attr("data-joint", "")));
            view = view.child(self.row(place, row));
        }
        view.child(self.footer(Some(adder(t("Add a check"), 0, 1, move || self.add_a_check()))))
    }

    fn row(self, place: usize, row: &Row) -> El {
        let change = move |change: &dyn Fn(&mut Row)| {
            self.change_rows(&|it| it.rows.get_mut(place).into_iter().for_each(change))
        };
        let reshape = move |to: &dyn Fn(&mut Row)| {
            change(to);
            self.editor.redraw();
        };
        let things =
            self.thing_choices(Some(&row.thing), Rc::new(move |thing| reshape(&|it| *it = Row::about(thing.clone()))));
        let test =
            |test, (picture, name)| choice(picture, name, row.test == test, move || reshape(&|it| it.test = test));
        let view = el("div", "check").child(self.editor.picker(t("What to check"), things));
        let view = if is_yes_or_no(&row.thing) {
            let tests = vec![test(Operator::Equal, ("✅", t("yes"))), test(Operator::Unequal, ("🚫", t("no")))];
            view.child(self.editor.picker(t("Yes or no"), tests))
        } else {
            let tests = COMPARISONS.iter().map(|it| test(it.0, words::of_comparison(it.0))).collect();
            let number = any_number(t("Number"), row.number, Rc::new(move |number| change(&|it| it.number = number)));
            view.child(self.editor.picker(t("How to compare"), tests)).child(number)
        };
        let remove = move || self.reshape_rows(&|it| _ = (place < it.rows.len()).then(|| it.rows.remove(place)));
        el("div", "checked").child(view).child(emoji_button("✖️", t("Remove this check"), remove))
    }

    /// What a step sets `variable` to.
    pub fn value(self, variable: VariableId) -> El {
        let read = Change::read(&self.text(), variable, &self.editor.world());
        let Some(now) = read.filter(|_| !self.is_typed()) else { return self.as_text() };
        let set = move |change: &Change| self.set(&change.write(variable, &self.editor.world()));
        let reshape = move |change: &Change| {
            set(change);
            self.editor.redraw();
        };
        let way = |picture, name, change: Change| {
            let is_chosen = std::mem::discriminant(&change) == std::mem::discriminant(&now);
            choice(picture, name, is_chosen, move || {
                if !is_chosen {
                    reshape(&change)
                }
            })
        };
        let ways = vec![
            way("📈", t("goes up by"), Change::Up(1)),
            way("📉", t("goes down by"), Change::Down(1)),
            way("🎯", t("becomes"), Change::To(1)),
            way("🔁", t("flips between 0 and 1"), Change::Flip),
            way("🎲", t("is rolled between"), Change::Random(1, 6)),
            way("🪞", t("copies"), Change::Same(Formula::Players)),
        ];
        let one =
            |start, make: fn(i32) -> Change| vec![any_number(t("Number"), start, Rc::new(move |it| set(&make(it))))];
        let rest = match now {
            Change::To(number) => one(number, Change::To),
            Change::Up(by) => one(by, Change::Up),
            Change::Down(by) => one(by, Change::Down),
            Change::Flip => Vec::new(),
            Change::Random(low, high) => {
                let ends = Rc::new(RefCell::new([low, high]));
                let end = |name, which: usize| {
                    let (start, ends) = (ends.borrow()[which], Rc::clone(&ends));
                    any_number(
                        name,
                        start,
                        Rc::new(move |number| {
                            ends.borrow_mut()[which] = number;
                            let [low, high] = *ends.borrow();
                            set(&Change::Random(low, high));
                        }),
                    )
                };
                vec![end(t("Lowest"), 0), end(t("Highest"), 1)]
            }
            Change::Same(thing) => {
                let things = self.thing_choices(Some(&thing), Rc::new(move |thing| reshape(&Change::Same(thing))));
                vec![self.editor.picker(t("What to copy"), things)]
            }
        };
        let row = el("div", "check").child(self.editor.picker(t("How it changes"), ways)).children(rest);
        el("div", "formula").child(row).child(self.footer(None))
    }

    fn is_typed(self) -> bool {
        self.editor.typing.get() == Some(self.site)
    }

    fn switch_to(self, typing: Option<Site>) {
        self.editor.typing.set(typing);
        self.editor.redraw();
    }

    /// Seeing what the pickers write is how the notation is learnt.
    fn footer(self, first: Option<El>) -> El {
        let as_text = card("as-text", t("Write it as text")).on_click(move || self.switch_to(Some(self.site)));
        let words =
            move || Some(self.text()).filter(|it| !it.is_empty()).unwrap_or_else(|| t("Write it as text").to_owned());
        el("div", "check").children(first).child(as_text.child(emoji("⌨️")).text(" ").text_with(words))
    }

    fn as_text(self) -> El {
        let (editor, site) = (self.editor, self.site);
        let area = lines(t("Formula"), &self.text(), limits::FORMULA_CHARS, Rc::new(move |text| self.set(text)));
        let area = area.attr("spellcheck", "false").attr("autocapitalize", "off").attr("autocorrect", "off");
        let marked = move || {
            let mistake = editor.faults.get_clone().into_iter().find_map(|it| match it {
                (at, Fault::Formula(mistake)) if at == site => Some(mistake.at),
                _ => None,
            })?;
            let text = self.text();
            let part = |from: usize, to: usize| text.chars().take(to).skip(from).collect::<String>();
            let mark = el("mark", "").text(&part(mistake.start, mistake.end));
            Some(el("p", "marked").text(&part(0, mistake.start)).child(mark).text(&part(mistake.end, usize::MAX)))
        };
        let variable = match site {
            Site::Step(id, step) => editor.piece(id).and_then(|it| match it.steps.get(step)?.effect {
                Effect::Set { variable, .. } => Some(variable),
                _ => None,
            }),
            _ => None,
        };
        let back = move || {
            let (text, world) = (self.text(), editor.world());
            let fits = variable
                .map_or_else(|| Rows::read(&text, &world).is_some(), |it| Change::read(&text, it, &world).is_some());
            let afresh = move || {
                self.set(if variable.is_some() { "1" } else { "" });
                self.switch_to(None);
            };
            match fits {
                true => self.switch_to(None),
                false => editor.confirm(
                    t("The pickers cannot show this formula. Start it again?").to_owned(),
                    t("Start again"),
                    afresh,
                ),
            }
        };
        el("div", "formula typed")
            .child(area)
            .children_with(marked)
            .child(editor.faults_at(site, |it| matches!(it, Fault::Formula(_))))
            .child(el("button", "as-text").child(emoji("🧩")).text(" ").text(t("Use pickers")).on_click(back))
    }
}
