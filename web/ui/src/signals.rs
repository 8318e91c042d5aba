//! Sycamore's signals. Its effects and selectors are given boxed functions, or each would be a copy of their machinery.

pub use sycamore::prelude::*;

use crate::Give;

pub fn create_effect(effect: impl FnMut() + 'static) {
    create_boxed_effect(Box::new(effect));
}

/// A signal that is worked out from others, and tells of a change only if its value differs.
pub fn create_selector<T: PartialEq>(select: impl Fn() -> T + 'static) -> ReadSignal<T> {
    create_boxed_selector(Box::new(select))
}

/// As [`Give`] is to `dyn Fn`.
trait Effect {
    fn run(&mut self);
}

impl<F: FnMut()> Effect for F {
    fn run(&mut self) {
        self();
    }
}

#[inline(never)]
fn create_boxed_effect(mut effect: Box<dyn Effect>) {
    sycamore::prelude::create_effect(move || effect.run());
}

#[inline(never)]
fn create_boxed_selector<T: PartialEq>(select: Box<dyn Give<T>>) -> ReadSignal<T> {
    sycamore::prelude::create_selector(move || select.give())
}
