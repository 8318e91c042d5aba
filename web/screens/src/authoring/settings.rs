//! World Settings. Its name, description and flying are in the draft. The rest is the keeper's, and holds at once.

use std::cell::Cell;
use std::rc::Rc;

use isles_session::errands::authoring::{
    AllInstances, DeleteInstance, NameInstance, ResetLink, SetCover, SetWorld, Visibility, WorldSettings,
};
use isles_session::errands::portal::InstanceRow;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, emoji_button, file_button, heading, push};
use isles_ui::{Answer, El, Prompt, dom, el, fill, t};
use isles_wire::WorldId;
use isles_wire::limits::NAME_CHARS;
use isles_worlds::check::Site;
use isles_worlds::limits;
use wasm_bindgen::JsCast;
use web_sys::{Event, File, HtmlInputElement};

use super::Editor;
use super::controls::{labelled, line, lines, note, number, toggle};
use super::publishing::PICTURE_SIZE;
use crate::page::jpeg::{self, Sheet};
use crate::page::{nothing_but, words_for_why, world_cards};

pub fn view(editor: &'static Editor) -> El {
    let world = editor.world();
    let describe = move |about: &str| _ = editor.change(&|world| world.about = about.to_owned());
    let draft = el("section", "part")
        .child(labelled(t("World name"), editor.name_field(t("World name"), Site::World, &world.name)))
        .child(labelled(t("Description"), lines(t("Description"), &world.about, limits::TEXT_CHARS, Rc::new(describe))))
        .child(toggle(
            "🕊️",
            t("Players can fly"),
            world.allows_flying,
            Rc::new(move |on| _ = editor.change(&|it| it.allows_flying = on)),
        ));
    let listed = create_selector(move || editor.listed().map(|own| own.card.world));
    let refusal = create_selector(move || editor.own.get_clone().map(Result::err));
    let rest = move || match (listed.get(), refusal.get()) {
        (Some(id), _) => untrack(|| Shared::of(editor, id).map(Shared::parts).unwrap_or_default()),
        (None, Some(Some(why))) => nothing_but(words_for_why(why)),
        (None, Some(None)) => nothing_but(("💾", t("Tap Save Draft, and then you can choose who may play."))),
        (None, None) => Vec::new(),
    };
    el("div", "stack").child(draft).children_with(rest)
}

/// The settings at the keeper.
#[derive(Clone, Copy)]
struct Shared {
    editor: &'static Editor,
    world: WorldId,
    /// As chosen here, which the keeper may not have yet.
    chosen: Signal<WorldSettings>,
    is_published: ReadSignal<bool>,
}

/// Settings go to the keeper one at a time, so that the last chosen is the last to arrive.
#[derive(Default)]
pub struct Outbox {
    waiting: Cell<Option<SetWorld>>,
    is_busy: Cell<bool>,
}

impl Shared {
    fn of(editor: &'static Editor, world: WorldId) -> Option<Shared> {
        let chosen = create_signal(editor.listed()?.settings);
        let is_published = create_selector(move || editor.listed().is_some_and(|own| own.card.version.is_some()));
        Some(Shared { editor, world, chosen, is_published })
    }

    fn set(self, change: &dyn Fn(&mut WorldSettings)) {
        let (editor, mut settings) = (self.editor, self.chosen.get());
        change(&mut settings);
        settings.max_users = settings.max_users.min(self.most_users());
        self.chosen.set(settings);
        editor.outbox.waiting.set(Some(SetWorld { world: self.world, settings }));
        if !editor.outbox.is_busy.replace(true) {
            dom::spawn(async move {
                while let Some(errand) = editor.outbox.waiting.take() {
                    if let Err(why) = editor.page.session.ask(&errand).await {
                        editor.page.ui.toasts.say(words_for_why(why).0, words_for_why(why).1);
                        editor.redraw();
                    }
                }
                editor.outbox.is_busy.set(false);
            });
        }
    }

    fn most_users(self) -> u8 {
        self.editor.own.get_clone_untracked().and_then(Result::ok).map_or(limits::USUAL_USERS, |own| own.most_users)
    }

    fn parts(self) -> Vec<El> {
        vec![self.company(), self.visibility(), self.link(), self.cover()]
    }

    fn company(self) -> El {
        let (settings, most) = (self.chosen.get(), self.most_users());
        let is_solo = move || !self.chosen.get().is_multiplayer;
        let multiplayer = Rc::new(move |on| self.set(&|it| it.is_multiplayer = on));
        let set_most = Rc::new(move |users: i32| self.set(&|it| it.max_users = users as u8));
        let users =
            number(t("Max users"), settings.max_users.into(), limits::FEWEST_USERS.into()..=most.into(), set_most);
        let row = el("div", "check company")
            .child(toggle("🧑‍🤝‍🧑", t("Multiplayer world"), settings.is_multiplayer, multiplayer))
            .child(labelled(t("Max users"), users).flag("hidden", is_solo));
        let limit = note(&fill(t("Up to {} can play in each instance. A grown-up can allow more."), &most.to_string()));
        el("section", "part")
            .child(row)
            .child(note(t("Everyone who enters has the world all to themselves.")).flag("hidden", move || !is_solo()))
            .child(self.instances().child(limit).flag("hidden", is_solo))
    }

    fn instances(self) -> El {
        let (page, world) = (self.editor.page, self.world);
        let heard = page.follow(&AllInstances { world });
        let all = move || heard.get_clone().and_then(Result::ok).map(|it| it.instances);
        // The rows are not rebuilt for a new name, which may be half typed.
        let ids = create_selector(move || all().map(|all| all.iter().map(|it| it.instance).collect::<Vec<_>>()));
        let row = move |InstanceRow { instance, name, .. }| {
            let now = move || all().into_iter().flatten().find(|it| it.instance == instance);
            let field = line(t("Instance name"), &name, NAME_CHARS, Rc::new(|_| {}));
            let input: HtmlInputElement = field.node().unchecked_into();
            let rename = move |_: Event| match input.value() {
                name if name.trim().is_empty() => input.set_value(&now().map(|it| it.name).unwrap_or_default()),
                name => page.tell_keeper(NameInstance { world, instance: Some(instance), name }),
            };
            let delete = move || {
                let question =
                    t("Delete {}? Everyone in it is put out, and all their progress there is gone for good.");
                let question = fill(question, &now().map(|it| it.name).unwrap_or_default());
                self.editor
                    .confirm(question, t("Delete it"), move || page.tell_keeper(DeleteInstance { world, instance }));
            };
            let players =
                el("b", "headcount").child(emoji("🧒")).text_with(move || now().map_or(0, |it| it.players).to_string());
            let row = el("div", "row").attr("role", "listitem").child(field.on("change", rename));
            row.child(players).child(emoji_button("🗑️", t("Delete this instance"), delete))
        };
        let rows = move || {
            ids.track();
            untrack(|| all().into_iter().flatten().map(row).collect::<Vec<_>>())
        };
        let add = move || {
            let taken = all().unwrap_or_default();
            let mut names = (taken.len() + 1..).map(|nth| format!("#{nth}"));
            let name = names.find(|name| taken.iter().all(|it| it.name != *name)).unwrap_or_default();
            page.tell_keeper(NameInstance { world, instance: None, name });
        };
        let none = el("p", "fault").child(emoji("⚠️")).text(t("Nobody can enter until you add an instance."));
        el("div", "formula")
            .child(heading("🏘️", t("Instances")))
            .child(note(t("An instance is one copy of your world. Friends in the same one play together.")))
            .child(el("div", "formula").attr("role", "list").named(t("Instances")).children_with(rows))
            .child(none.flag("hidden", move || !ids.with(|ids| ids.as_ref().is_some_and(Vec::is_empty))))
            .child(push("➕", t("Add an instance"), Tone::Sky, add).attr("data-adds", ""))
    }

    fn visibility(self) -> El {
        let option = |(visibility, picture, name): (Visibility, &str, &'static str)| {
            let set = move || self.set(&|it| it.visibility = visibility);
            let choose = move || match visibility {
                _ if visibility == self.chosen.get().visibility => {}
                Visibility::Private if self.is_published.get() => {
                    let text = t("Make it private? That cuts every gate to and from this world.").to_owned();
                    let answers = vec![
                        Answer::new("✋", t("Not now"), Tone::Plain, || {}),
                        Answer::new("🔒", t("Make it private"), Tone::Sky, set),
                    ];
                    self.editor.page.ui.windows.ask(Prompt { emoji: "🌀", text, answers });
                }
                _ => set(),
            };
            let button = el("button", "option")
                .attr("role", "radio")
                .state("aria-checked", move || self.chosen.get().visibility == visibility);
            button.child(emoji(picture)).child(el("span", "").text(name)).on_click(choose)
        };
        let options = [
            (Visibility::Private, "🔒", t("Private")),
            (Visibility::Unlisted, "🔗", t("Unlisted")),
            (Visibility::Public, "🌍", t("Public")),
        ];
        let meaning = move || match (self.chosen.get().visibility, self.is_published.get()) {
            (Visibility::Private, _) => t("Only you, and whoever has the link. Gates do not work in a private world."),
            (Visibility::Unlisted, _) => t("It is not listed. Only those with the link can enter."),
            (Visibility::Public, true) => t("Everyone can find it in the Great Wild World."),
            (Visibility::Public, false) => t("It is not listed yet. Publish it, and everyone can find it."),
        };
        el("section", "part")
            .child(heading("👀", t("Who can enter")))
            .child(
                el("div", "choice").attr("role", "radiogroup").named(t("Who can enter")).children(options.map(option)),
            )
            .child(el("p", "hint").text_with(move || meaning().to_owned()))
    }

    fn link(self) -> El {
        let Shared { editor, world, .. } = self;
        let key = create_selector(move || editor.listed().map(|own| own.key));
        let reset = move || {
            let question =
                t("Make a new link? The old one stops working, and whoever came in by it is put out.").to_owned();
            editor.confirm(question, t("Make a new link"), move || editor.page.tell_keeper(ResetLink { world }));
        };
        el("section", "part")
            .child(heading("🔗", t("Share link")))
            .children_with(move || {
                key.get()
                    .map(|key| world_cards::link_box(editor.page, &world_cards::link_query(world, Some(key), None)))
            })
            .child(note(world_cards::warning_of_the_key()))
            .child(note(t("It works once you have published.")).flag("hidden", move || self.is_published.get()))
            .child(push("♻️", t("Reset link"), Tone::Plain, reset).attr("data-adds", ""))
    }

    fn cover(self) -> El {
        let Shared { editor, world, .. } = self;
        let card = create_selector(move || editor.listed().map(|own| own.card));
        let upload = move |file: File| {
            editor.attempt(async move {
                let sheet = async { Sheet::filled_with(jpeg::address_of(&file)?, PICTURE_SIZE).await };
                match sheet.await.and_then(|sheet| jpeg::bytes(&sheet.jpeg(super::publishing::PICTURE_BYTES)?)) {
                    Some(cover) => _ = editor.page.session.ask_with(&SetCover { world }, cover).await?,
                    None => {
                        editor.page.ui.windows.tell("🖼️", t("That file is not a picture that this browser can show."))
                    }
                }
                Ok(())
            });
        };
        let remove =
            push("🗑️", t("Remove the cover"), Tone::Plain, move || editor.page.tell_keeper(SetCover { world }));
        let buttons = el("div", "formula")
            .child(file_button("🖼️", t("Choose a cover"), "image/*", upload))
            .child(remove.flag("hidden", move || card.with(|card| card.as_ref().is_none_or(|it| it.cover.is_none()))))
            .child(note(t("Without a cover, its card shows the view from the spawn point.")));
        let preview = el("div", "")
            .children_with(move || card.get_clone().map(|it| untrack(|| world_cards::card(editor.page, &it))));
        el("section", "part")
            .child(heading("🖼️", t("Cover")))
            .child(el("div", "cover-choice").child(preview).child(buttons))
    }
}
