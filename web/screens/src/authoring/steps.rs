//! The list of what a piece does.

use std::mem::discriminant;
use std::rc::Rc;

use isles_ui::widgets::{emoji, emoji_button};
use isles_ui::{El, el, fill, t};
use isles_worlds::check::{Fault, Site};
use isles_worlds::{Effect, Id, ItemId, Kind, Manifest, Piece, PieceId, Step, VariableId, limits};

use super::controls::{Choice, adder, choice, lines, number};
use super::formulas::Slot;
use super::rows::Change;
use super::{Editor, changes, words};

/// What a new step can be. [`aimed`] gives each something to act on.
const EFFECTS: [Effect; 9] = [
    Effect::Show { text: String::new() },
    Effect::Write { text: String::new() },
    Effect::Give { item: Id(0), count: 1 },
    Effect::Take { item: Id(0), count: 1 },
    Effect::Set { variable: Id(0), to: String::new() },
    Effect::Open { door: Id(0), is_open: true },
    Effect::Light { lamp: Id(0), is_lit: true },
    Effect::Move { to: Id(0) },
    Effect::Change { scene: Id(0) },
];

fn label(effect: &Effect) -> (&'static str, &'static str) {
    match effect {
        Effect::Show { .. } => ("💬", t("Show a message")),
        Effect::Write { .. } => ("📖", t("Write in the journal")),
        Effect::Give { .. } => ("🎁", t("Give an item")),
        Effect::Take { .. } => ("🫳", t("Take an item")),
        Effect::Set { .. } => ("🔢", t("Change a variable")),
        Effect::Open { .. } => ("🚪", t("Open or shut a door")),
        Effect::Light { .. } => ("💡", t("Switch a lamp")),
        Effect::Move { .. } => ("✨", t("Move the player")),
        Effect::Change { .. } => ("🏝️", t("Go to a scene")),
    }
}

/// The pieces that it could act on.
fn targets<'a>(effect: &Effect, world: &'a Manifest) -> Vec<&'a Piece> {
    let fits = |kind: &Kind| match effect {
        Effect::Open { .. } => matches!(kind, Kind::Door { .. }),
        Effect::Light { .. } => matches!(kind, Kind::Lamp { .. }),
        _ => true,
    };
    world.pieces().map(|it| it.1).filter(|it| fits(&it.kind)).collect()
}

pub fn some_item(world: &mut Manifest) -> ItemId {
    world.items.last().map(|it| it.id).unwrap_or_else(|| changes::add_item(world, "💎", t("Gem")))
}

/// At the newest thing of its kind. A first item or variable is made for it.
fn aimed(mut effect: Effect, own: PieceId, world: &mut Manifest) -> Effect {
    let target = targets(&effect, world).into_iter().map(|it| it.id).rfind(|&it| it != own).unwrap_or(own);
    match &mut effect {
        Effect::Give { item, .. } | Effect::Take { item, .. } => *item = some_item(world),
        Effect::Set { variable, to } => {
            *variable =
                world.variables.last().map(|it| it.id).unwrap_or_else(|| changes::add_variable(world, t("score")));
            *to = Change::Up(1).write(*variable, world);
        }
        Effect::Open { door: id, .. } | Effect::Light { lamp: id, .. } | Effect::Move { to: id } => *id = target,
        Effect::Change { scene } => *scene = world.scenes.last().map(|it| it.id).unwrap_or_default(),
        Effect::Show { .. } | Effect::Write { .. } => {}
    }
    effect
}

pub fn list(editor: &'static Editor, piece: &Piece) -> El {
    let id = piece.id;
    let add = move || {
        let world = editor.world();
        let can_be_done = |effect: &&Effect| !targets(effect, &world).is_empty();
        let offer = |effect: &Effect| {
            let ((picture, name), effect) = (label(effect), effect.clone());
            choice(picture, name, false, move || {
                editor.reshape(&|world| {
                    let step = Step { only_if: String::new(), effect: aimed(effect.clone(), id, world) };
                    changes::piece_mut(world, id).into_iter().for_each(|piece| piece.steps.push(step.clone()));
                });
            })
        };
        editor.choose(t("What happens?"), EFFECTS.iter().filter(can_be_done).map(offer).collect());
    };
    let steps = piece.steps.iter().enumerate().map(|(place, step)| Line { editor, id, place }.view(step));
    el("div", "formula").children(steps).child(adder(t("Add a step"), piece.steps.len(), limits::STEPS, add))
}

impl Editor {
    pub fn item_picker(&'static self, chosen: ItemId, then: Rc<dyn Fn(ItemId)>) -> El {
        let offer = |item: &isles_worlds::Item| {
            let (id, then) = (item.id, Rc::clone(&then));
            choice(&item.picture, &item.name, id == chosen, move || then(id))
        };
        let mut choices: Vec<Choice> = self.world().items.iter().map(offer).collect();
        choices.push(choice("➕", t("A new item"), false, move || self.add_an_item(Rc::clone(&then))));
        self.picker(t("Item"), choices)
    }

    /// For a text that players will read.
    pub fn message(&'static self, name: &str, text: &str, set: Rc<dyn Fn(&str)>) -> El {
        let hint = match self.world().variables.first() {
            Some(example) => fill(t("Write here. [.{}] shows its number."), &example.name),
            None => t("Write here.").to_owned(),
        };
        lines(name, text, limits::TEXT_CHARS, set).attr("placeholder", &hint)
    }
}

/// One step of one piece.
#[derive(Clone, Copy)]
struct Line {
    editor: &'static Editor,
    id: PieceId,
    place: usize,
}

impl Line {
    fn change(self, change: &dyn Fn(&mut Effect)) {
        self.editor.change_piece(self.id, &|piece| {
            piece.steps.get_mut(self.place).into_iter().for_each(|it| change(&mut it.effect))
        });
    }

    fn reshape(self, change: &dyn Fn(&mut Effect)) {
        self.change(change);
        self.editor.redraw();
    }

    fn reorder(self, change: fn(&mut Vec<Step>, usize)) {
        self.editor.typing.set(None);
        self.editor.reshape_piece(self.id, &|it| {
            if self.place < it.steps.len() {
                change(&mut it.steps, self.place)
            }
        });
    }

    fn view(self, step: &Step) -> El {
        let Line { editor, id, place } = self;
        let ((picture, name), only_if) = (label(&step.effect), Slot { editor, site: Site::OnlyIf(id, place) });
        let has_condition = !step.only_if.is_empty() || editor.typing.get() == Some(only_if.site);
        let earlier =
            || emoji_button("⬆️", t("Do it earlier"), move || self.reorder(|all, it| all.swap(it - 1, it)));
        let header = el("div", "row")
            .child(el("span", "step-number").text(&(place + 1).to_string()))
            .child(el("b", "grow").child(emoji(picture)).text(" ").text(name))
            .children((place > 0).then(earlier))
            .child(emoji_button("✖️", t("Remove this step"), move || self.reorder(|all, it| _ = all.remove(it))));
        let condition = match has_condition {
            true => el("div", "only-if").child(el("b", "").text(t("Only if…"))).child(only_if.condition()),
            false => el("button", "as-text")
                .child(emoji("❔"))
                .text(" ")
                .text(t("Only if…"))
                .on_click(move || only_if.add_a_check()),
        };
        el("div", "step")
            .attr("role", "group")
            .named(&fill(t("Step {}"), &(place + 1).to_string()))
            .child(header)
            .child(el("div", "check").children(self.fields(&step.effect)))
            .child(editor.faults_at(Site::Step(id, place), |it| !matches!(it, Fault::Formula(_))))
            .child(condition)
    }

    /// Gives the step the variable, and the same change of that.
    fn set_variable(self, to: VariableId) {
        let world = self.editor.world();
        self.reshape(&|effect| {
            if let Effect::Set { variable, to: text } = effect {
                let lost = world.variable(*variable).is_none().then_some(Change::Up(1));
                *text = Change::read(text, *variable, &world).or(lost).map_or(text.clone(), |it| it.write(to, &world));
                *variable = to;
            }
        });
    }

    fn fields(self, effect: &Effect) -> Vec<El> {
        let (editor, world) = (self.editor, self.editor.world());
        let becomes = |picture: &str, name: &str, other: Effect| {
            let is_chosen = other == *effect;
            choice(picture, name, is_chosen, move || self.reshape(&|it| *it = other.clone()))
        };
        let pieces = |title, make: &dyn Fn(PieceId) -> Effect| {
            let offer = |it: &Piece| becomes(words::sort_of(&it.kind).emoji, &it.name, make(it.id));
            editor.picker(title, targets(effect, &world).into_iter().map(offer).collect())
        };
        match *effect {
            Effect::Show { ref text } | Effect::Write { ref text } => {
                let set = move |typed: &str| {
                    self.change(&|it| {
                        if let Effect::Show { text } | Effect::Write { text } = it {
                            *text = typed.to_owned()
                        }
                    });
                };
                let is_shown = discriminant(effect) == discriminant(&EFFECTS[0]);
                vec![editor.message(if is_shown { t("Message") } else { t("Journal entry") }, text, Rc::new(set))]
            }
            Effect::Give { item, count } | Effect::Take { item, count } => {
                let set_item = move |to| {
                    self.reshape(&|it| {
                        if let Effect::Give { item, .. } | Effect::Take { item, .. } = it {
                            *item = to
                        }
                    });
                };
                let set_count = move |to: i32| {
                    self.change(&|it| {
                        if let Effect::Give { count, .. } | Effect::Take { count, .. } = it {
                            *count = to as u32
                        }
                    });
                };
                let count = number(t("How many"), count as i32, 1..=limits::COUNT as i32, Rc::new(set_count));
                vec![editor.item_picker(item, Rc::new(set_item)), count]
            }
            Effect::Set { variable, .. } => {
                let offer = |it: &isles_worlds::Variable| {
                    let id = it.id;
                    choice("🔢", &it.name, id == variable, move || self.set_variable(id))
                };
                let value = Slot { editor, site: Site::Step(self.id, self.place) }.value(variable);
                vec![editor.picker(t("Variable"), world.variables.iter().map(offer).collect()), value]
            }
            Effect::Open { door, is_open } => {
                let way = |picture, name, is_open| becomes(picture, name, Effect::Open { door, is_open });
                let ways = vec![way("🔓", t("opens"), true), way("🔒", t("shuts"), false)];
                vec![pieces(t("Door"), &|door| Effect::Open { door, is_open }), editor.picker(t("Open or shut"), ways)]
            }
            Effect::Light { lamp, is_lit } => {
                let way = |picture, name, is_lit| becomes(picture, name, Effect::Light { lamp, is_lit });
                let ways = vec![way("🌞", t("lights up"), true), way("🌚", t("goes out"), false)];
                vec![pieces(t("Lamp"), &|lamp| Effect::Light { lamp, is_lit }), editor.picker(t("On or off"), ways)]
            }
            Effect::Move { .. } => vec![pieces(t("Where to"), &|to| Effect::Move { to })],
            Effect::Change { .. } => {
                let scenes = world.scenes.iter().map(|it| becomes("🏝️", &it.name, Effect::Change { scene: it.id }));
                vec![editor.picker(t("Scene"), scenes.collect())]
            }
        }
    }
}
