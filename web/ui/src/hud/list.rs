//! Buttons in the middle of a wall whose number changes.
//!
//! Each stands for a place in the list, and shows whatever is in that place now. So none is ever built again under a finger.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::signals::*;

use super::{Button, Hud, State, Wall, pressing};
use crate::{El, Ui, dom, el};

type Reorder = Box<dyn Fn(usize, usize)>;

pub struct List {
    pub(super) wall: Wall,
    name: &'static str,
    count: ReadSignal<usize>,
    make: Box<dyn Fn(usize) -> Button>,
    pub(super) reorder: Option<Reorder>,
    pub(super) made: RefCell<Vec<Rc<Button>>>,
}

impl List {
    /// Its buttons keep their size, and a drag along the wall scrolls them.
    pub fn scrolling(
        wall: Wall,
        name: &'static str,
        count: ReadSignal<usize>,
        make: impl Fn(usize) -> Button + 'static,
    ) -> List {
        List { wall, name, count, make: Box::new(make), reorder: None, made: RefCell::default() }
    }

    /// Its buttons shrink until all fit, and a drag along the wall takes one from its place to another.
    pub fn shrinking(
        wall: Wall,
        name: &'static str,
        count: ReadSignal<usize>,
        make: impl Fn(usize) -> Button + 'static,
        reorder: impl Fn(usize, usize) + 'static,
    ) -> List {
        List { reorder: Some(Box::new(reorder)), ..List::scrolling(wall, name, count, make) }
    }

    /// Its row in the list of keys, if its first buttons have any.
    pub(super) fn key_row(&self) -> Option<(&'static str, Vec<String>)> {
        let mut keys = (0..).map_while(|place| self.button(place).keys.first().copied());
        Some((self.name, vec![format!("{} … {}", keys.next()?.label(), keys.last()?.label())]))
    }

    fn button(&self, place: usize) -> Rc<Button> {
        let (count, first_new) = (self.count, self.made.borrow().len());
        for next in first_new..=place {
            // It outlives the view that first asks for it.
            let mut button = dom::in_root(|| untrack(|| (self.make)(next)));
            let state = button.state;
            button.state = Box::new(move || if next < count.get() { state.give() } else { State::Hidden });
            self.made.borrow_mut().push(Rc::new(button));
        }
        Rc::clone(&self.made.borrow()[place])
    }
}

pub(super) fn view(ui: &'static Ui, hud: &'static Hud, list: &'static List) -> El {
    let class = if list.reorder.is_some() { "button-list shrinking" } else { "button-list scrolling" };
    let row = el("div", class).attr("role", "group").named(list.name);
    let (node, scope, built) = (row.node(), use_current_scope(), Cell::new(0));
    create_effect(on(list.count, move || {
        for place in built.replace(built.get().max(list.count.get()))..list.count.get() {
            scope.run_in(|| {
                let button = pressing::view(ui, hud, list.button(place), Some((list, place)));
                _ = node.append_child(&button.flag("hidden", move || place >= list.count.get()).node());
            });
        }
    }));
    row.flag("hidden", move || list.count.get() == 0)
        .attr_with("style", move || Some(format!("--count:{}", list.count.get())))
}
