//! A press that slides away from its button. Its first movement decides what it does.

use std::rc::Rc;

use glam::Vec2;
use web_sys::{Element, PointerEvent};

use super::pressing::Pressing;
use super::strips::Slide;
use super::{Place, Wall, is_mirrored};
use crate::dom::pixel_of;

const DRAG_AFTER_PX: f32 = 10.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Drag {
    /// From how far the list was scrolled.
    Scrolling(Vec2),
    Reordering,
    Sliding(Wall),
    /// Nothing more comes of it here.
    Over,
}

fn middle_of(element: &Element) -> Vec2 {
    let edges = element.get_bounding_client_rect();
    Vec2::new((edges.left() + edges.right()) as f32, (edges.top() + edges.bottom()) as f32) / 2.0
}

impl Wall {
    fn inwards(self) -> Vec2 {
        match self {
            Wall::Top => Vec2::Y,
            Wall::Bottom => Vec2::NEG_Y,
            Wall::Left => Vec2::X,
            Wall::Right => Vec2::NEG_X,
        }
    }
}

impl Pressing {
    pub(super) fn follow(&self, event: &PointerEvent) {
        let Some(finger) = self.finger.get().filter(|finger| finger.id == event.pointer_id()) else { return };
        let moved = pixel_of(event) - finger.from;
        if self.drag.get().is_none() && moved.length() >= DRAG_AFTER_PX {
            self.drag.set(self.begin_drag(moved, event));
        }
        let Some(drag) = self.drag.get() else { return };
        if self.ui.tip.with(Option::is_some) {
            self.ui.tip.set(None);
        }
        match drag {
            Drag::Scrolling(from) => {
                let to = (from - moved).as_dvec2();
                self.node.parent_element().into_iter().for_each(|list| list.scroll_to_with_x_and_y(to.x, to.y));
            }
            Drag::Reordering => {
                _ = self.node.set_attribute("style", &format!("translate:{}px {}px;z-index:1", moved.x, moved.y));
            }
            Drag::Sliding(wall) => self.slide(wall, pixel_of(event)),
            Drag::Over => {}
        }
    }

    /// `None` for a button that is only pressed, where a finger may slip.
    fn begin_drag(&self, moved: Vec2, event: &PointerEvent) -> Option<Drag> {
        let moved = if is_mirrored(&self.node) { Vec2::new(-moved.x, moved.y) } else { moved };
        if self.button.strips.is_some() {
            let wall = if -moved.x > moved.y { Wall::Top } else { Wall::Right };
            return self.state.get().can_be_pressed().then_some(Drag::Sliding(wall));
        }
        if let (Some(pull), Place::Start(wall) | Place::Middle(wall) | Place::End(wall)) =
            (&self.button.pull, self.button.place)
            && moved.dot(wall.inwards()) > moved.perp_dot(wall.inwards()).abs()
        {
            pull(event);
            return Some(Drag::Over);
        }
        let ((list, _), row) = self.listed.zip(self.node.parent_element())?;
        let scrolled = Vec2::new(row.scroll_left() as f32, row.scroll_top() as f32);
        Some(if list.reorder.is_some() { Drag::Reordering } else { Drag::Scrolling(scrolled) })
    }

    fn slide(&self, wall: Wall, pixel: Vec2) {
        let Some(strips) = &self.button.strips else { return };
        let notch = strips.notch_at(&self.node, wall, pixel).unwrap_or(0);
        if self.hud.slide.with(|slide| slide.as_ref().is_none_or(|slide| slide.notch != notch)) {
            self.hud.slide.set(Some(Slide { strips: Rc::clone(strips), wall, notch }));
            (strips.point)(Some(notch));
        }
    }

    /// `lifted_at` is `None` when the system has taken the finger away.
    pub(super) fn end_drag(&self, drag: Drag, lifted_at: Option<Vec2>) {
        match drag {
            Drag::Reordering => {
                _ = self.node.remove_attribute("style");
                if let Some(((list, from), to)) = self.listed.zip(lifted_at.and_then(|pixel| self.place_nearest(pixel)))
                {
                    list.reorder.iter().for_each(|reorder| reorder(from, to));
                }
            }
            Drag::Sliding(_) => {
                let Some(Slide { strips, notch, .. }) = self.hud.slide.replace(None) else { return };
                (strips.point)(None);
                if lifted_at.is_some() && notch != 0 && self.state.get().can_be_pressed() {
                    (strips.choose)(notch);
                }
            }
            Drag::Scrolling(_) | Drag::Over => {}
        }
    }

    fn place_nearest(&self, pixel: Vec2) -> Option<usize> {
        let first = self.node.parent_element()?.first_element_child();
        let shown =
            std::iter::successors(first, Element::next_element_sibling).filter(|it| !it.has_attribute("hidden"));
        let distances = shown.map(|button| middle_of(&button).distance(pixel) as u32);
        distances.enumerate().min_by_key(|&(_, distance)| distance).map(|(place, _)| place)
    }
}
