//! Stand-ins for `dyn Fn`, where the page has hundreds. Each `dyn Fn` would bring `call_mut` and `call_once` along.

/// A function of nothing.
pub trait Give<T = ()> {
    fn give(&self) -> T;
}

impl<T, F: Fn() -> T> Give<T> for F {
    fn give(&self) -> T {
        self()
    }
}

/// A function of one thing.
pub trait Take<A> {
    fn take(&self, it: A);
}

impl<A, F: Fn(A)> Take<A> for F {
    fn take(&self, it: A) {
        self(it);
    }
}
