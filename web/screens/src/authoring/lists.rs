//! The tabs of items, variables and scenes.

use std::cell::Cell;
use std::rc::Rc;

use isles_art::sound::Sound;
use isles_session::Card;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, emoji_button, picture, push};
use isles_ui::{El, dom, el, fill, t, t_as};
use isles_wire::IslandId;
use isles_worlds::check::{Fault, Site};
use isles_worlds::{Item, ItemId, Manifest, Scene, Variable, limits};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::controls::{adder, any_number, choice, labelled, note};
use super::{Editor, changes};

/// Each an emoji and its name.
fn item_pictures() -> impl Iterator<Item = (&'static str, &'static str)> {
    let all = t(
        "🔑 Key,💎 Gem,🪙 Coin,⭐ Star,🏆 Trophy,👑 Crown,🏅 Medal,🎫 Ticket,🗺️ Map,📜 Scroll,✉️ Letter,🧭 Compass,\
        🔦 Torch,🪄 Wand,🧪 Potion,🔮 Crystal ball,💍 Ring,❤️ Heart,🛡️ Shield,🔨 Hammer,🔋 Battery,🧩 Puzzle piece,🔔 Bell,\
        🎈 Balloon,⚽ Ball,🧸 Teddy,🐚 Shell,🌸 Flower,🍀 Clover,🍄 Mushroom,🥚 Egg,🍎 Apple,🥕 Carrot,🍪 Cookie,🍰 Cake,\
        🍬 Sweet,🐟 Fish,🦴 Bone,🐱 Kitten,🦄 Unicorn",
    );
    all.split(',').filter_map(|pair| pair.split_once(' '))
}

impl Editor {
    /// `then` is given the new one.
    pub fn add_an_item(&'static self, then: Rc<dyn Fn(ItemId)>) {
        let offer = |(picture, name): (&'static str, &'static str)| {
            let then = Rc::clone(&then);
            choice(picture, name, false, move || {
                let id = Cell::default();
                if self.change(&|world| id.set(changes::add_item(world, picture, name))) {
                    then(id.get());
                }
            })
        };
        self.choose(t("A new item"), item_pictures().map(offer).collect());
    }

    /// Offers the author's islands.
    pub fn choose_an_island(&'static self, then: fn(&'static Editor, IslandId, &str)) {
        self.attempt(async move {
            let offer = |(_, Card { island, name, picture, .. })| {
                let (id, title) = (island?, name.clone());
                Some(choice(&picture, &title, false, move || then(self, id, &name)))
            };
            self.choose(t("Which of your islands?"), self.islands().await?.into_iter().filter_map(offer).collect());
            Ok(())
        });
    }

    fn remover(
        &'static self,
        name: impl Fn(&Manifest) -> Option<&String> + 'static,
        question: &'static str,
        remove: Rc<dyn Fn(&mut Manifest)>,
    ) -> El {
        emoji_button("🗑️", t("Delete"), move || {
            let (name, remove) = (name(&self.world()).cloned().unwrap_or_default(), Rc::clone(&remove));
            self.confirm(fill(question, &name), t("Delete it"), move || self.reshape(&*remove));
        })
    }
}

fn card(name: &str) -> El {
    el("div", "part").attr("role", "group").named(name)
}

pub fn items(editor: &'static Editor) -> El {
    let row = |item: &Item| {
        let id = item.id;
        let offer = |(picture, name): (&'static str, _)| {
            let paint = move |world: &mut Manifest| {
                world.items.iter_mut().filter(|it| it.id == id).for_each(|it| it.picture = picture.to_owned());
            };
            choice(picture, name, picture == item.picture, move || editor.reshape(&paint))
        };
        let question = t("Delete {}? Once you publish, it goes from every player's bag.");
        let row = el("div", "row")
            .child(
                editor.picker(t_as("item", "Picture"), item_pictures().map(offer).collect()).attr("data-picture", ""),
            )
            .child(editor.name_field(t("Item name"), Site::Item(id), &item.name))
            .child(editor.remover(
                move |it| Some(&it.item(id)?.name),
                question,
                Rc::new(move |it| changes::remove_item(it, id)),
            ));
        card(&item.name).child(row)
    };
    let items = editor.world().items;
    let add = move || editor.add_an_item(Rc::new(move |_| editor.redraw()));
    el("div", "stack")
        .child(note(t("Items are what players carry in their bags: keys, treasure, anything!")))
        .children(items.iter().map(row))
        .child(adder(t("Add an item"), items.len(), limits::ITEMS, add))
}

pub fn variables(editor: &'static Editor) -> El {
    let row = |variable: &Variable| {
        let id = variable.id;
        let change = move |change: &dyn Fn(&mut Variable)| {
            editor.change(&|world| world.variables.iter_mut().filter(|it| it.id == id).for_each(change));
        };
        let whose = |picture, name, is_shared| {
            choice(picture, name, variable.is_shared == is_shared, move || {
                change(&|it| it.is_shared = is_shared);
                editor.redraw();
            })
        };
        let whose = vec![whose("🙋", t("Each player's own"), false), whose("🌍", t("Shared by everyone"), true)];
        let start = any_number(t("Starts at"), variable.start, Rc::new(move |start| change(&|it| it.start = start)));
        let question = t("Delete {}? Once you publish, players lose what it has counted.");
        let remove = Rc::new(move |world: &mut Manifest| world.variables.retain(|it| it.id != id));
        let top = el("div", "row")
            .child(emoji("🔢"))
            .child(editor.name_field(t("Variable name"), Site::Variable(id), &variable.name))
            .child(editor.remover(move |it| Some(&it.variable(id)?.name), question, remove));
        let rest = el("div", "check").child(labelled(t("Whose it is"), editor.picker(t("Whose it is"), whose)));
        card(&variable.name).child(top).child(rest.child(labelled(t("Starts at"), start)))
    };
    let users = el("div", "row")
        .child(emoji("🧑‍🤝‍🧑"))
        .child(el("b", "grow").text(t("Users")))
        .child(el("code", "").text("[._players]"));
    let variables = editor.world().variables;
    let add = move || {
        editor.reshape(&|world| _ = changes::add_variable(world, t("score")));
        // Its name is the first thing to change.
        let field = dom::document().query_selector(".editor .part:last-of-type .naming input").ok().flatten();
        if let Some(field) = field.and_then(|it| it.dyn_into::<HtmlInputElement>().ok()) {
            _ = field.focus();
            field.select();
        }
    };
    el("div", "stack")
        .child(note(t("A variable remembers a number, like a score.")))
        .child(
            card(t("Users"))
                .child(users.child(emoji("🔒")))
                .child(note(t("How many are playing together. The game counts this one for you."))),
        )
        .children(variables.iter().map(row))
        .child(adder(t("Add a variable"), variables.len(), limits::VARIABLES, add))
}

pub fn scenes(editor: &'static Editor) -> El {
    let cards = create_signal(Vec::new());
    dom::spawn(async move {
        let islands = editor.islands().await.unwrap_or_default();
        if cards.is_alive() {
            cards.set(islands);
        }
    });
    let row = |(place, scene): (usize, &Scene)| {
        let (id, island) = (scene.id, scene.island);
        let photo = move || {
            cards.with(|all| all.iter().find(|it| it.1.island == Some(island)).map(|it| picture(&it.1.picture)))
        };
        let question = t("Take {} out of this world, with all its pieces? The island stays in My islands.");
        let remove = Rc::new(move |world: &mut Manifest| world.scenes.retain(|it| it.id != id));
        let top = el("div", "row")
            .child(el("span", "scene-photo").children_with(photo))
            .child(editor.name_field(t("Scene name"), Site::Scene(id), &scene.name))
            .child(editor.remover(move |it| Some(&it.scene(id)?.name), question, remove));
        let first = match place {
            0 => el("b", "main-scene").child(emoji("⭐")).text(t("Main scene: players start here")),
            _ => push("⭐", t("Make it the main scene"), Tone::Plain, move || {
                editor.reshape(&|world| world.scenes.get_mut(..=place).into_iter().for_each(|it| it.rotate_right(1)));
            }),
        };
        let set_spawn = move || {
            let spawn = editor.my_place();
            editor.change(&|world| changes::scene_mut(world, id).into_iter().for_each(|it| it.spawn = spawn));
            editor.page.audio.play(Sound::Sparkle);
            editor.page.ui.windows.close();
            editor.page.ui.toasts.say("📍", t("Players will come in here, looking this way."));
        };
        let second = match editor.here.get() == Some(id) {
            true => push("📍", t("Spawn where I stand"), Tone::Sun, set_spawn),
            false => push("⛵", t("Go and edit it"), Tone::Sun, move || dom::spawn(editor.go_to(id))),
        };
        card(&scene.name).child(top).child(el("div", "check").child(first).child(second))
    };
    let scenes = editor.world().scenes;
    let add =
        move || editor.choose_an_island(|editor, id, name| editor.reshape(&|it| _ = changes::add_scene(it, name, id)));
    el("div", "stack")
        .child(note(t("Each scene is one of your islands. Build on it as you always do.")))
        .child(editor.faults_at(Site::World, |it| *it == Fault::NeedsScene))
        .children(scenes.iter().enumerate().map(row))
        .child(adder(t("Add a scene"), scenes.len(), limits::SCENES, add))
}
