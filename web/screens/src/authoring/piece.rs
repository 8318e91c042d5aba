//! The window of one piece: what it is, when it works and what it does.

use std::rc::Rc;

use isles_art::pieces;
use isles_catalog::BlockId;
use isles_session::errands::authoring::Visibility;
use isles_session::errands::portal::WildWorlds;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, heading, nothing, picture, push};
use isles_ui::{El, Window, el, fill, t};
use isles_wire::{Millis, WorldId};
use isles_worlds::check::{Fault, Site};
use isles_worlds::{ItemId, Kind, Piece, PieceId, limits};

use super::controls::{choice, labelled, note, number, toggle};
use super::formulas::Slot;
use super::{Editor, steps, words};
use crate::page::Toy;

impl Editor {
    pub fn picture_of(&self, kind: &Kind) -> El {
        let [pickup, zone] = self.pictures.get_or_init(|| {
            [pieces::pickup(Millis(400)), pieces::zone([2, 1, 2], Millis(0))].map(|it| isles_render::model_picture(&it))
        });
        let of_block = |block| picture(&self.page.drawing_of(Toy::Block(block)).unwrap_or_default());
        match (words::sort_of(kind).block, kind) {
            (_, Kind::Lamp { .. }) => of_block(BlockId::WORLD_LAMP_LIT),
            (Some(block), _) => of_block(block),
            (None, Kind::Pickup { .. }) => picture(pickup),
            (None, _) => picture(zone),
        }
    }

    pub fn piece_window(&'static self, id: PieceId) -> Window {
        self.typing.set(None);
        let sort = words::sort_of(&self.piece(id).map_or(Kind::Button, |it| it.kind));
        let gone = || nothing("🧩", t("This piece is gone."));
        let body = move || self.form(move || self.piece(id).map_or_else(gone, |it| view(self, &it)));
        Window::new(sort.emoji, sort.name, body).tools(move || self.history_buttons()).class("editor")
    }
}

fn view(editor: &'static Editor, piece: &Piece) -> El {
    let (id, sort, site) = (piece.id, words::sort_of(&piece.kind), Site::Piece(piece.id));
    let otherwise = (!piece.condition.is_empty()).then(|| {
        let set = move |text: &str| _ = editor.change_piece(id, &|it| it.otherwise = text.to_owned());
        labelled(t("Otherwise, say"), editor.message(t("Otherwise, say"), &piece.otherwise, Rc::new(set)))
    });
    let what = el("section", "part")
        .child(el("div", "row").child(editor.picture_of(&piece.kind)).child(editor.name_field(
            t("Name"),
            site,
            &piece.name,
        )))
        .children(fields(editor, id, &piece.kind))
        .child(editor.faults_at(site, |it| !matches!(it, Fault::NeedsName | Fault::NameTaken | Fault::NameUnfit)));
    let when = el("section", "part when")
        .named(sort.when)
        .child(heading("🤔", sort.when))
        .child(Slot { editor, site: Site::Condition(id) }.condition())
        .children(otherwise);
    let then =
        el("section", "part then").named(sort.then).child(heading("⚡", sort.then)).child(steps::list(editor, piece));
    el("div", "stack").child(what).child(when).child(then).child(footer(editor, id))
}

fn footer(editor: &'static Editor, id: PieceId) -> El {
    let windows = &editor.page.ui.windows;
    let is_here = editor.world().piece(id).map(|it| it.0.id) == editor.here.get();
    let done = move || {
        editor.held.set(None);
        windows.back();
    };
    let delete = move || {
        let name = editor.piece(id).map(|it| it.name).unwrap_or_default();
        editor.confirm(fill(t("Delete {}?"), &name), t("Delete it"), move || {
            editor.change(&|world| world.scenes.iter_mut().for_each(|it| it.pieces.retain(|it| it.id != id)));
            done();
        });
    };
    let copy = move || editor.piece(id).iter().for_each(|it| editor.put_down(it));
    el("div", "editor-actions")
        .child(push("🗑️", t("Delete"), Tone::Plain, delete))
        .children(editor.here.get().map(|_| push("👯", t("Copy"), Tone::Plain, copy)))
        .children(is_here.then(|| push("👆", t("Move"), Tone::Sky, move || editor.hold(id))))
        .child(push("👍", t("Done"), Tone::Go, done))
}

fn fields(editor: &'static Editor, id: PieceId, kind: &Kind) -> Vec<El> {
    let change = move |change: &dyn Fn(&mut Kind)| _ = editor.change_piece(id, &|it| change(&mut it.kind));
    match *kind {
        Kind::Button => Vec::new(),
        Kind::Sign { ref text } => {
            let set = move |text: &str| change(&|it| *it = Kind::Sign { text: text.to_owned() });
            vec![labelled(t("It says"), editor.message(t("It says"), text, Rc::new(set)))]
        }
        Kind::Pickup { item, count } => {
            let set_item = move |to| {
                change(&|it| {
                    if let Kind::Pickup { item, .. } = it {
                        *item = to
                    }
                });
                editor.redraw();
            };
            let set_count = move |to: i32| {
                change(&|it| {
                    if let Kind::Pickup { count, .. } = it {
                        *count = to as u32
                    }
                })
            };
            let count = number(t("How many"), count as i32, 1..=limits::COUNT as i32, Rc::new(set_count));
            let row = el("div", "check").child(editor.item_picker(item, Rc::new(set_item))).child(count);
            vec![labelled(t("Inside it"), row), note(t("The first player to touch it gets it."))]
        }
        Kind::Zone { size, is_shown } => {
            let side = |(along, name): (usize, &'static str)| {
                let set = move |to: i32| {
                    change(&|it| {
                        if let Kind::Zone { size, .. } = it {
                            size[along] = to as u8
                        }
                    })
                };
                labelled(name, number(name, size[along].into(), 1..=limits::ZONE_CELLS.into(), Rc::new(set)))
            };
            let show = move |on| {
                change(&|it| {
                    if let Kind::Zone { is_shown, .. } = it {
                        *is_shown = on
                    }
                })
            };
            let sides = el("div", "check").children([(0, t("Wide")), (2, t("Long")), (1, t("Tall"))].map(side));
            vec![sides, toggle("👀", t("Players can see it"), is_shown, Rc::new(show))]
        }
        Kind::Door { is_automatic } | Kind::Lamp { is_automatic } => {
            let set = move |on| {
                change(&|it| {
                    if let Kind::Door { is_automatic } | Kind::Lamp { is_automatic } = it {
                        *is_automatic = on
                    }
                });
                editor.redraw();
            };
            let hint = if is_automatic {
                t("It follows its checks, all by itself.")
            } else {
                t("A player's tap works it, and so can a step.")
            };
            vec![toggle("🪄", t("Automatic"), is_automatic, Rc::new(set)), note(hint)]
        }
        Kind::Gate { to, ref carries } => gate(editor, id, to, carries),
    }
}

fn gate(editor: &'static Editor, id: PieceId, to: Option<WorldId>, carries: &[ItemId]) -> Vec<El> {
    let (wild, this) = (editor.page.follow(&WildWorlds {}), editor.standing.get().map(|it| it.id));
    // With whether a gate to it works.
    let worlds = create_selector(move || {
        let own = editor.own_worlds().into_iter();
        let mut worlds: Vec<_> = own
            .map(|it| {
                (
                    it.card.world,
                    it.card.version.is_some() && it.settings.visibility != Visibility::Private,
                    it.card.name,
                )
            })
            .collect();
        for card in wild.get_clone().and_then(Result::ok).map(|it| it.worlds).unwrap_or_default() {
            if worlds.iter().all(|it| it.0 != card.world) {
                worlds.push((card.world, true, card.name));
            }
        }
        worlds.retain(|it| Some(it.0) != this);
        worlds
    });
    let picker = move || {
        let offer = |(world, is_open, name): (WorldId, bool, String)| {
            let lead = move |it: &mut Piece| {
                if let Kind::Gate { to, .. } = &mut it.kind {
                    *to = Some(world)
                }
            };
            choice(if is_open { "🌍" } else { "🔒" }, &name, to == Some(world), move || {
                editor.reshape_piece(id, &lead)
            })
        };
        let mut choices: Vec<_> = worlds.get_clone().into_iter().map(offer).collect();
        if to.is_some() && choices.iter().all(|it| !it.is_chosen) {
            choices.push(choice("🌫️", t("A world that is not listed just now"), true, || {}));
        }
        [editor.picker(t("It leads to"), choices)]
    };
    let tick = |item: &isles_worlds::Item| {
        let item_id = item.id;
        let set = move |on: bool| {
            editor.change_piece(id, &|it| {
                if let Kind::Gate { carries, .. } = &mut it.kind {
                    carries.retain(|&other| other != item_id);
                    carries.extend(on.then_some(item_id));
                }
            });
        };
        toggle(&item.picture, &item.name, carries.contains(&item.id), Rc::new(set))
    };
    let items = editor.world().items;
    let whitelist = el("div", "ticks").children(items.iter().map(tick));
    vec![
        labelled(t("It leads to"), el("div", "check").children_with(picker)),
        note(t("A gate works only while both worlds are published, and neither is private.")),
        labelled(t("Items that may go through"), whitelist).flag("hidden", move || items.is_empty()),
    ]
}
