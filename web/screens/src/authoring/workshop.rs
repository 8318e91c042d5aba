//! The editor's main window: its tabs, the tab of pieces, and the way to each fault.

use isles_ui::widgets::{Tone, card, emoji, heading, push, typed};
use isles_ui::{El, Window, dom, el, fill, t};
use isles_worlds::check::Site;
use isles_worlds::{Id, Kind, Piece, PieceId, Place, Scene, limits};

use super::controls::note;
use super::{Editor, changes, lists, settings, steps, words};

const KINDS: [Kind; 7] = [
    Kind::Button,
    Kind::Sign { text: String::new() },
    Kind::Pickup { item: Id(0), count: 1 },
    Kind::Zone { size: [1, 2, 1], is_shown: true },
    Kind::Door { is_automatic: false },
    Kind::Lamp { is_automatic: false },
    Kind::Gate { to: None, carries: Vec::new() },
];

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Pieces,
    Items,
    Variables,
    Scenes,
    Settings,
}

pub fn piece_of(site: Site) -> Option<PieceId> {
    match site {
        Site::Piece(id) | Site::Condition(id) | Site::Step(id, _) | Site::OnlyIf(id, _) => Some(id),
        Site::World | Site::Scene(_) | Site::Variable(_) | Site::Item(_) => None,
    }
}

impl Editor {
    fn tab_of(&self, site: Site) -> Tab {
        match site {
            Site::World if self.world.with(|it| !it.scenes.is_empty()) => Tab::Settings,
            Site::World | Site::Scene(_) => Tab::Scenes,
            Site::Variable(_) => Tab::Variables,
            Site::Item(_) => Tab::Items,
            Site::Piece(_) | Site::Condition(_) | Site::Step(..) | Site::OnlyIf(..) => Tab::Pieces,
        }
    }

    pub fn open_workshop(&'static self, tab: Tab) {
        self.tab.set(tab);
        let body = move || self.form(move || view(self));
        let window = Window::new("🧩", t("World editor"), body).tools(move || self.history_buttons());
        self.page.ui.windows.open(window.class("editor workshop"));
    }

    /// Opens the window where a fault stands, scrolled to it.
    pub fn show(&'static self, site: Site) {
        self.open_workshop(self.tab_of(site));
        piece_of(site).into_iter().for_each(|id| self.page.ui.windows.open_further(self.piece_window(id)));
        dom::after_paint(|| {
            dom::all(".editor .fault").iter().take(1).for_each(|it| it.scroll_into_view_with_bool(false))
        });
    }

    /// Shown while the piece has a fault.
    pub fn warning(&'static self, id: PieceId) -> El {
        self.warning_while(move |site| piece_of(site) == Some(id))
    }

    fn warning_while(&'static self, is_its: impl Fn(Site) -> bool + 'static) -> El {
        let mark = el("span", "emoji warning").attr("role", "img").named(t("Needs fixing")).text("⚠️");
        mark.flag("hidden", move || !self.faults.get_clone().iter().any(|it| is_its(it.0)))
    }
}

fn view(editor: &'static Editor) -> El {
    let open = editor.tab.get();
    let tab = |(tab, picture, name): (Tab, &str, &'static str)| {
        let button =
            el("button", "editor-tab").attr("role", "tab").named(name).state("aria-selected", move || tab == open);
        let warning = editor.warning_while(move |site| editor.tab_of(site) == tab);
        button.child(emoji(picture)).child(el("span", "").text(name)).child(warning).on_click(move || {
            editor.tab.set(tab);
            editor.redraw();
        })
    };
    let tabs = [
        (Tab::Pieces, "🧩", t("Pieces")),
        (Tab::Items, "🎒", t("Items")),
        (Tab::Variables, "🔢", t("Variables")),
        (Tab::Scenes, "🏝️", t("Scenes")),
        (Tab::Settings, "⚙️", t("World Settings")),
    ];
    let body = match open {
        Tab::Pieces => pieces(editor),
        Tab::Items => lists::items(editor),
        Tab::Variables => lists::variables(editor),
        Tab::Scenes => lists::scenes(editor),
        Tab::Settings => settings::view(editor),
    };
    let actions = el("div", "editor-actions")
        .child(push("💾", t("Save Draft"), Tone::Plain, move || editor.save_draft()))
        .child(push("▶️", t("Test Run"), Tone::Sky, move || editor.test_run()))
        .child(push("🚀", t("Publish"), Tone::Go, move || editor.publish()));
    el("div", "stack")
        .child(el("div", "editor-tabs").attr("role", "tablist").children(tabs.map(tab)))
        .child(body.attr("role", "tabpanel"))
        .child(actions)
}

fn pieces(editor: &'static Editor) -> El {
    let (world, here) = (editor.world(), editor.here.get());
    let offer = |kind: Kind| {
        let (sort, picture) = (words::sort_of(&kind), editor.picture_of(&kind));
        let add = move || {
            let mut piece = changes::plain_piece(sort.name, kind.clone(), Place::default());
            if matches!(kind, Kind::Pickup { .. }) {
                editor.change(&|world| _ = steps::some_item(world));
                piece.kind = Kind::Pickup { item: steps::some_item(&mut editor.world()), count: 1 };
            }
            editor.put_down(&piece);
        };
        let tile = card("toy", &fill(t("Add: {}"), sort.name)).child(picture);
        tile.child(el("b", "").text(sort.name)).child(el("small", "").text(sort.about)).on_click(add)
    };
    let palette = match here.and_then(|id| world.scene(id)) {
        Some(scene) if scene.pieces.len() < limits::PIECES => el("div", "toys palette").children(KINDS.map(offer)),
        Some(_) => note(&fill(t("There is room for {} of these, and no more."), &limits::PIECES.to_string())),
        None => note(t("Go to a scene to put pieces in it.")),
    };
    let row = |piece: &Piece| {
        let id = piece.id;
        let open = move || editor.page.ui.windows.open_further(editor.piece_window(id));
        let button = el("button", "piece-row").named(&piece.name).child(editor.picture_of(&piece.kind));
        button.child(typed("grow", &piece.name)).child(editor.warning(id)).on_click(open)
    };
    let list = |scene: &Scene| {
        let title = heading(if Some(scene.id) == here { "📍" } else { "🏝️" }, "").child(typed("", &scene.name));
        [title, el("div", "piece-rows").children(scene.pieces.iter().map(row))]
    };
    let (this, others): (Vec<_>, Vec<_>) =
        world.scenes.iter().filter(|it| !it.pieces.is_empty()).partition(|it| Some(it.id) == here);
    let is_empty = here.is_some() && this.is_empty();
    el("div", "stack")
        .child(palette)
        .children(is_empty.then(|| note(t("Tap a piece to put it in front of you. Then give it rules!"))))
        .children(this.into_iter().chain(others).flat_map(list))
}
